@import dev.logit.domain.model.Outcome
@param Slider slider
@param Outcome outcome
!{var stop = slider.first();}
<figure id="cut">
  <h3><label for="slider">Flag a row from a probability of</label> <span data-show="threshold">${stop.get("threshold")}</span></h3>
  <p class="controls" hidden>
    <input id="slider" type="range" autocomplete="off" min="0" max="${slider.stops().size() - 1}" value="${slider.start()}" data-stops="${slider.table()}">
    <button id="reset" type="button">Back to ${stop.get("threshold")}</button>
  </p>
  <table class="matrix">
    <thead>
    <tr><td></td><th>Flagged</th><th>Not flagged</th></tr>
    </thead>
    <tbody>
    <tr>
      <th scope="row">Is ${Names.quoted(outcome.positive())}</th>
      <td class="right"><b data-show="caught">${stop.get("caught")}</b> <small>caught</small></td>
      <td><b data-show="missed">${stop.get("missed")}</b> <small>missed</small></td>
    </tr>
    <tr>
      <th scope="row">Is ${Names.quoted(outcome.negative())}</th>
      <td><b data-show="alarms">${stop.get("alarms")}</b> <small>false alarms</small></td>
      <td class="right"><b data-show="cleared">${stop.get("cleared")}</b> <small>rightly cleared</small></td>
    </tr>
    </tbody>
  </table>
  <dl class="rates">
    <div><dt>Flagged</dt><dd data-show="flagged">${stop.get("flagged")}</dd></div>
    <div><dt>Precision</dt><dd data-show="precision">${stop.get("precision")}</dd></div>
    <div><dt>Recall</dt><dd data-show="recall">${stop.get("recall")}</dd></div>
    <div><dt>F1</dt><dd data-show="f1">${stop.get("f1")}</dd></div>
    <div><dt>Accuracy</dt><dd data-show="accuracy">${stop.get("accuracy")}</dd></div>
  </dl>
  <figcaption>
    The saved model flags from ${stop.get("threshold")}; train with <code>--threshold</code> to change that.
    Counts are weighted where rows are. A dash is a share of no rows.
  </figcaption>
</figure>
