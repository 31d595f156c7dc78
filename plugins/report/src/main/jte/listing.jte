@import dev.logit.domain.error.Wording
@import gg.jte.Content
@param Listing<?> listing
@param String noun
@param Content open
@param Content folded
${open}
@if(!listing.folded().isEmpty())
<details>
  <summary>${Wording.count(listing.folded().size(), "more " + noun)}</summary>
  ${folded}
</details>
@endif
@if(listing.omitted() > 0)
<p class="aside">The model file has the other ${Wording.count(listing.omitted(), noun)}.</p>
@endif
