@import java.util.List
@param OddsRatios ratios
@param List<OddsRatios.Line> lines
!{var axis = ratios.axis();}
<table class="forest">
<thead>
<tr>
  <th>Term</th>
  <th class="track" aria-label="Plot of the odds ratio"><svg aria-hidden="true">
    @for(var tick : axis.ticks())
    <text x="${axis.across(tick.value())}%" y="13">${tick.text()}</text>
    @endfor
  </svg></th>
  <th class="number">Odds ratio</th>
  @if(ratios.hasNumbers())
  <th class="number">Per SD</th>
  @endif
  <th class="number wide">Coefficient</th>
  @if(ratios.hasIntervals())
  <th class="number">p-value</th>
  @endif
</tr>
</thead>
<tbody>
@for(var line : lines)
!{var at = axis.across(line.centre());}
<tr><th scope="row"><bdi>${line.name()}</bdi>@if(line.held()) <mark>held</mark>@endif <small>${line.context()}</small></th>
<td class="track"><svg class="${line.style()}" aria-hidden="true">
<line class="one" x1="${axis.across(0)}%" x2="${axis.across(0)}%" y2="100%"/>
@if(line.margin() > 0)
<line x1="${axis.across(line.centre() - line.margin())}%" x2="${axis.across(line.centre() + line.margin())}%" y1="50%" y2="50%"/>
@endif
@if(axis.holds(line.centre()))
<circle cx="${at}%" cy="50%" r="4.5"/>
@else
<svg x="${at}%" y="50%"><path d="${line.centre() > 0 ? "M-6-6L4 0L-6 6Z" : "M6-6L-4 0L6 6Z"}"/></svg>
@endif
</svg></td>
<td class="number">${line.perUnit().figure()} <small>${line.perUnit().aside()}</small></td>
@if(ratios.hasNumbers())
<td class="number">${line.perDeviation().figure()} <small>${line.perDeviation().aside()}</small></td>
@endif
<td class="number wide">${line.coefficient().figure()} <small>${line.coefficient().aside()}</small></td>
@if(ratios.hasIntervals())
<td class="number">${line.pValue()}</td>
@endif
</tr>
@endfor
</tbody>
</table>
