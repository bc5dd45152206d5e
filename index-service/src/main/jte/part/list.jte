@import java.util.List
@param String heading
@param List<String> items
@if(!items.isEmpty())
  <p>${heading}</p>
  <ul>@for(String item : items)<li>${item}</li>@endfor</ul>
@endif
