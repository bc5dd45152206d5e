@param String previous
@param String next
@param String place
<nav class="spread pager" aria-label="Pages">
  <span>@if(previous != null)<a rel="prev" href="${previous}">Previous</a>@endif</span>
  <span class="quiet">${place}</span>
  <span>@if(next != null)<a rel="next" href="${next}">Next</a>@endif</span>
</nav>
