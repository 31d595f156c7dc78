@import java.util.Map
@param String title
@param Map<String, String> facts
<div class="block">
  <h3>${title}</h3>
  <table class="facts compact">
    @for(var fact : facts.entrySet())
    <tr><th scope="row">${fact.getKey()}</th><td>${fact.getValue()}</td></tr>
    @endfor
  </table>
</div>
