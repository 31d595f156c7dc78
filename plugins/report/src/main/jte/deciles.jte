@import dev.logit.domain.metrics.Metrics
@import java.util.List
@param List<Metrics.Decile> deciles
<figure id="deciles">
  <h3>Lift by decile</h3>
  <table class="compact">
    <thead>
    <tr><th>Decile</th><th class="number">Rows</th><th class="number">Predicted</th><th class="number">Observed</th><th class="number">Lift</th></tr>
    </thead>
    <tbody>
    @for(int index = 0; index < deciles.size(); index++)
    !{var decile = deciles.get(index);}
    <tr>
      <th scope="row">${index + 1}</th>
      <td class="number">${Numbers.weight(decile.weight())}</td>
      <td class="number">${Numbers.percent(decile.predicted())}</td>
      <td class="number">${Numbers.percent(decile.observed())}</td>
      <td class="number">${decile.lift() == null ? Numbers.NONE : Numbers.fixed(decile.lift(), 2) + "×"}</td>
    </tr>
    @endfor
    </tbody>
  </table>
  <figcaption>The highest scores come first, and equal scores stay together. Lift is the observed share over the base rate.</figcaption>
</figure>
