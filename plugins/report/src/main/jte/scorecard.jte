@import dev.logit.domain.error.Wording
@param Scorecard scorecard
<div class="block">
  <h3>All figures</h3>
  <table id="scorecard">
    <thead>
    <tr>
      <th>Metric</th>
      @for(var set : scorecard.sets())
      <th class="number">${set.name()} <small>${Wording.count(set.metrics().rows(), "row")}</small></th>
      @endfor
      <th class="wide">Meaning</th>
    </tr>
    </thead>
    <tbody>
    @for(var line : Scorecard.LINES)
    <tr>
      <th scope="row">${line.name()}</th>
      @for(var set : scorecard.sets())
      <td class="number">${Scorecard.text(set.metrics(), line.metric())} <small>${Scorecard.aside(set.metrics(), line.metric())}</small></td>
      @endfor
      <td class="wide aside">${line.meaning()}</td>
    </tr>
    @endfor
    </tbody>
  </table>
</div>
