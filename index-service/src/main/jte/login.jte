@param String next
@param boolean hasProvider
@param String problem
@template.layout(title = "Sign in", searchBox = false, body = @`
  <h1>Sign in</h1>
  @if(!problem.isEmpty())<article class="bad">${problem}</article>@endif
  @if(hasProvider)
    <p><a role="button" href="/login/provider?next=${java.net.URLEncoder.encode(next, java.nio.charset.StandardCharsets.UTF_8)}">Sign in with your account</a></p>
  @endif
  <form method="post" action="/login">
    <input type="hidden" name="next" value="${next}">
    <label>${hasProvider ? "Or give a token" : "Token"} <input type="password" name="token" required autocomplete="off"></label>
    <button type="submit" class="${hasProvider ? "secondary" : null}">Sign in with the token</button>
  </form>
`)
