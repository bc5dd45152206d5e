@import java.util.List
@import org.warcline.index.console.operator.Attachment
@import org.warcline.index.console.page.TemplateFormat
@param List<Attachment> attachments
@if(!attachments.isEmpty())
  <h2>Attachments</h2>
  <p class="quiet">Only curators see these. Opening one goes into the audit trail.</p>
  <ul id="attachments">
    @for(Attachment attachment : attachments)
      <li><a href="${attachment.path()}">${attachment.name()}</a> <small class="quiet">${TemplateFormat.time(attachment.timestamp())} UTC</small></li>
    @endfor
  </ul>
@endif
