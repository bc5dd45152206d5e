@param String title
@param String message
@template.layout(title = title, body = @`
  <h1>${title}</h1>
  <article id="problem" class="bad">${message}</article>
`)
