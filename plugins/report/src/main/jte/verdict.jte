@import dev.logit.domain.metrics.Metrics
@param Verdict verdict
@param Metrics metrics
@param Listing<Columns.Line> columns
!{var headline = verdict.headline();}
<section id="verdict">
  <div class="headline ${headline.tone().style()}">
    <h2>${headline.lead()}</h2>
    <p>${headline.text()}</p>
  </div>
  <dl class="tiles">
    @for(var line : Scorecard.headlines())
    <div>
      <dt>${line.name()}</dt>
      <dd>${Scorecard.text(metrics, line.metric())} <small>${Scorecard.aside(metrics, line.metric())}</small></dd>
    </div>
    @endfor
  </dl>
  <ul class="remarks">
    @for(var remark : verdict.remarks(columns.open()))
    <li class="${remark.tone().style()}">
      <i role="img" aria-label="${remark.tone().style()}"></i>
      <p><b>${remark.lead()}:</b> ${remark.text()}</p>
    </li>
    @endfor
  </ul>
</section>
