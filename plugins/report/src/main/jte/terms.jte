@import dev.logit.domain.error.Wording
@import dev.logit.domain.model.Model
@param OddsRatios ratios
@param Model model
!{var lines = ratios.lines();}
<section id="terms">
  <h2>What moves the odds</h2>
  @if(lines.isEmpty())
  <p class="lede">No term has an effect.</p>
  @else
  <p class="lede">
    An odds ratio above 1 raises the odds of ${Names.quoted(model.outcome().positive())} and one below 1 lowers them,
    with the other terms unchanged. That is an association, and need not be a cause.
    @if(model.sparseTerms().isEmpty())
    Terms that move the scores most come first.
    @else
    Terms are named by index, and the largest coefficients come first.
    @endif
    @if(ratios.hasNumbers())
    Numbers are plotted per standard deviation (SD), so that their units do not matter.
    @endif
    @if(ratios.hasIntervals())
    Lines are 95% intervals, grey where they include 1.
    @else
    There are no intervals or p-values, since a penalty shrinks these estimates on purpose.
    @endif
  </p>
  @template.listing(lines, "term", @`@template.forest(ratios, lines.open())`, @`@template.forest(ratios, lines.folded())`)
  @endif
  @if(ratios.zeros() > 0)
  <p class="aside">Not shown: ${Wording.count(ratios.zeros(), "term")} at exactly zero.</p>
  @endif
</section>
