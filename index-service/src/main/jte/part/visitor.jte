@import org.warcline.index.console.page.Visitor
!{Visitor visitor = Visitor.current();}
<div id="visitor">
  <span class="quiet">${visitor.label()}</span>
  @if(visitor.maySignOut())
    <form method="post" action="/logout"><button class="secondary outline">Sign out</button></form>
  @elseif(visitor.maySignIn())
    <a href="${visitor.signInPath()}">Sign in</a>
  @endif
</div>
