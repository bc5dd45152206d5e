@param String provider
@template.layout(title = "Signed out", searchBox = false, body = @`
  <h1>You are signed out</h1>
  @if(!provider.isEmpty())
    <p>Your account may still be open at its provider. If others use this computer, <a href="${provider}">sign out there too</a>.</p>
  @endif
`)
