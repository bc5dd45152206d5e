@import org.warcline.archive.status.Concern
@import org.warcline.archive.status.Status
@param Status status
@if(!status.allProblems().isEmpty())
  <article class="bad">
    <strong>The collection "${status.collection()}" is damaged, so its figures may be incomplete.</strong>
    @for(Concern problem : status.allProblems().stream().limit(5).toList())
      <p>${problem.cause()}</p>
    @endfor
    @if(status.allProblems().size() > 5)<p class="quiet"><code>warcline status</code> lists the rest.</p>@endif
  </article>
@endif
