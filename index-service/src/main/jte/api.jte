@import org.warcline.index.console.ApiPage
@param ApiPage page
@template.layout(title = "HTTP routes", body = @`
  <h1>HTTP routes</h1>
  <p>
    These are the routes of the services that run in this process. <a href="/openapi.json">The OpenAPI document</a> also
    has the members of each type. Where the services run apart, each has a document of its own at that path.
  </p>
  @for(ApiPage.Route route : page.routes())
    <article>
      <strong><code>${route.method()} ${route.path()}</code></strong>
      <div>${route.description()}</div>
      @if(!route.body().isEmpty())<small class="quiet">Body: ${route.body()}.</small>@endif
      @if(!route.reply().isEmpty())<small class="quiet">Answer: ${route.reply()}.</small>@endif
      @if(!route.parameters().isEmpty())
        <table class="stack">
          <thead><tr><th>Parameter</th><th>Type</th><th>Meaning</th></tr></thead>
          <tbody>
            @for(ApiPage.Parameter parameter : route.parameters())
              <tr><td class="whole"><code>${parameter.name()}</code></td><td>${parameter.type()}</td><td class="line">${parameter.description()}</td></tr>
            @endfor
          </tbody>
        </table>
      @endif
    </article>
  @endfor
`)
