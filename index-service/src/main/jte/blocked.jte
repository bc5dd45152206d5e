@param String message
@param String path
@template.layout(title = "Blocked", body = @`
  <h1>This capture is blocked</h1>
  <article class="bad">${message}</article>
  <p><a href="${path}">View it all the same.</a> That goes into the audit trail under your name.</p>
`)
