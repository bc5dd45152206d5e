@import org.warcline.archive.status.Concern
@import org.warcline.index.console.operator.CollectionOverview
@param CollectionOverview overview
!{var status = overview.status();}
@if(overview.unfinished() != null)
  <article><strong>The figures of "${status.collection()}" are not complete yet.</strong> ${overview.unfinished()}</article>
@endif
@if(!status.allProblems().isEmpty())
  <article class="bad">
    <strong>The collection "${status.collection()}" is damaged, so its figures may be incomplete.</strong>
    @for(Concern problem : status.allProblems().stream().limit(5).toList())
      <p>${problem.cause()}</p>
    @endfor
    @if(status.allProblems().size() > 5)<p class="quiet"><code>warcline status</code> lists the rest.</p>@endif
  </article>
@endif
