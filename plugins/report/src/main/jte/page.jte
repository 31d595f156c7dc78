@import dev.logit.application.report.Findings
@param Findings findings
@param Assets assets
!{var model = findings.model();}
!{var target = Names.name(model.outcome().target());}
!{var rows = Scorecard.assessedRows(findings);}
!{var scores = new ScoreCharts(findings);}
!{var columns = Columns.of(model);}
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${assets.policy()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${target} · logit report</title>
<link rel="icon" href="data:,">
<style>$unsafe{assets.style()}</style>
</head>
<body>
<header>
  <p class="kicker">Logistic regression · ${Names.name(findings.source())}</p>
  @if(model.outcome().trials() == null)
  <h1>Predicting <bdi>${target}</bdi> = <bdi>${Names.name(model.outcome().positive())}</bdi></h1>
  @else
  <h1>Predicting <bdi>${target}</bdi> out of <bdi>${Names.name(model.outcome().trials())}</bdi></h1>
  @endif
</header>
<main>
@template.verdict(new Verdict(findings), findings.assessment().metrics(), columns)
<nav aria-label="Sections">
  <a href="#terms">Odds ratios</a>
  <a href="#model">Sigmoid and loss</a>
  <a href="#quality">Quality</a>
  <a href="#threshold">Threshold</a>
  <a href="#fit">Fit</a>
  <a href="#columns">Columns</a>
</nav>
@template.terms(OddsRatios.of(model), model)
<section id="model">
  <h2>From terms to a probability <small>${rows}</small></h2>
  <div class="pair">
    @template.chart(scores.sigmoid())
    @template.chart(FitCharts.losses(model.outcome()))
  </div>
</section>
<section id="quality">
  <h2>How good the scores are <small>${rows}</small></h2>
  @if(scores.roc().isEmpty())
  <p class="lede">The ROC and precision-recall curves need rows of both labels, and these have only one.</p>
  @endif
  <div class="pair">
    @for(var chart : java.util.stream.Stream.concat(scores.roc().stream(), scores.precisionRecall().stream()).toList())
    @template.chart(chart)
    @endfor
    @template.chart(scores.calibration())
    @template.deciles(findings.assessment().metrics().deciles())
  </div>
  @template.scorecard(Scorecard.of(findings))
</section>
<section id="threshold">
  <h2>Where to put the threshold <small>${rows}</small></h2>
  <div class="pair">
    @template.chart(scores.byLabel())
    @template.slider(Slider.of(findings.assessment(), scores.logOdds()), model.outcome())
  </div>
</section>
<section id="fit">
  <h2>How it was fitted</h2>
  <div class="pair">
    @template.facts("The fit", Facts.ofFit(model))
    @for(var chart : FitCharts.of(findings))
    @template.chart(chart)
    @endfor
  </div>
</section>
@template.columns(findings, columns)
</main>
<footer>
  Model made by logit ${Names.name(model.provenance().productVersion())}.
  This page holds names and totals, and none of the rows.
</footer>
<script>$unsafe{assets.script()}</script>
</body>
</html>
