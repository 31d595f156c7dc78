@param java.util.List<Columns.Line> lines
@param double most
<table class="columns">
<thead>
<tr><th>Column</th><th>Read as</th><th>Influence</th></tr>
</thead>
<tbody>
@for(var line : lines)
<tr><th scope="row"><bdi>${line.name()}</bdi></th>
<td>${line.kind()}: <span class="aside">${line.details()}</span></td>
<td>${Numbers.significant(line.influence(), 2)}<i style="width:${Numbers.place(line.influence() / most)}%"></i></td></tr>
@endfor
</tbody>
</table>
