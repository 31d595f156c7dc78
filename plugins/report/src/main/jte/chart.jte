@param Chart chart
<figure id="${chart.id}">
  <h3>${chart.title}</h3>
  <p class="legend">
    @for(var key : chart.legend)
    <span><i class="${key.style()}"></i>${key.label()}</span>
    @endfor
  </p>
  <div class="plot" style="--tick:${chart.y.widestTick()}">
    <span class="upright">${chart.y.label()}</span>
    <svg role="img" aria-label="${chart.title}">
      @for(var tick : chart.y.ticks())
      !{var y = chart.y.down(tick.value());}
      <line class="grid" x2="100%" y1="${y}%" y2="${y}%"/><text class="left" x="-7" y="${y}%" dy=".35em">${tick.text()}</text>
      @endfor
      @for(var tick : chart.x.ticks())
      !{var x = chart.x.across(tick.value());}
      <line class="grid" x1="${x}%" x2="${x}%" y2="100%"/><text x="${x}%" y="100%" dy="18">${tick.text()}</text>
      @endfor
      <text x="50%" y="100%" dy="37">${chart.x.label()}</text>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        @for(var path : chart.paths)
        <path class="${path.style()}" d="${path.outline()}"/>
        @endfor
      </svg>
      @for(var rule : chart.rules)
      <svg id="${rule.follows() ? chart.id + "-marker" : null}" x="${rule.x()}%"><line class="${rule.style()}" y2="100%"/></svg>
      @endfor
      @for(var dot : chart.dots)
      <svg id="${dot.follows() ? chart.id + "-marker" : null}" x="${dot.x()}%" y="${dot.y()}%" class="${dot.hidden() ? "hidden" : null}"><circle class="${dot.style()}" r="4.5"/></svg>
      @endfor
    </svg>
  </div>
  <figcaption>${chart.caption}</figcaption>
</figure>
