package com.example.logit;

import dev.logit.domain.optimize.Optimizer;
import dev.logit.plugins.testkit.OptimizerContract;

class AdamTest extends OptimizerContract {
    @Override
    protected Optimizer optimizer() {
        return new Adam();
    }
}
