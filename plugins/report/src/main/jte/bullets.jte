@param java.util.List<String> sentences
<ul class="bullets">
  @for(var sentence : sentences)
  <li>${sentence}</li>
  @endfor
</ul>
