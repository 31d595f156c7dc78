@import dev.logit.application.report.Findings
@param Findings findings
@param Listing<Columns.Line> columns
!{var leftOut = Listing.of(findings.model().summary().leftOut(), Columns::describe);}
!{var notices = Listing.of(Columns.notices(findings), Names::sentence);}
<section id="columns">
  <h2>The data, and what was decided about it</h2>
  @template.facts("Rows and options", Facts.ofData(findings))
  @if(!columns.isEmpty())
  !{var most = columns.open().get(0).influence();}
  <h3>Columns in the model</h3>
  @template.listing(columns, "column", @`@template.influence(columns.open(), most)`, @`@template.influence(columns.folded(), most)`)
  <p class="aside">Influence is the standard deviation, over the training rows, of what a column adds to the log-odds.</p>
  @endif
  @if(!leftOut.isEmpty())
  <h3>Left out</h3>
  @template.listing(leftOut, "name", @`@template.bullets(leftOut.open())`, @`@template.bullets(leftOut.folded())`)
  @endif
  @if(!notices.isEmpty())
  <h3>Other decisions</h3>
  @template.listing(notices, "decision", @`@template.bullets(notices.open())`, @`@template.bullets(notices.folded())`)
  @endif
</section>
