@import java.util.Collections
@import org.warcline.api.text.HumanFormat
@import org.warcline.index.console.page.FieldError
@import org.warcline.index.console.page.TemplateFormat
@import org.warcline.index.console.reader.TimelineForm
@import org.warcline.index.console.reader.TimelinePage
@param TimelineForm form
@param TimelinePage timeline = null
@param FieldError error = null
!{boolean ofOneUrl = timeline != null && !timeline.isPrefix();}
@template.layout(title = ofOneUrl ? form.url() : "Captures", collection = form.collection(), body = @`
  <h1>${ofOneUrl ? "Timeline" : "Captures"}</h1>
  <form class="fields first-wide">
    @template.part.field(label = "A URL, or its start and *", name = "url", value = form.url(), error = error)
    @template.part.field(label = "From", name = "from", value = form.from(), example = "e.g. 2024", error = error)
    @template.part.field(label = "To", name = "to", value = form.to(), example = "e.g. 2024-03-05", error = error)
    <button>Show</button>
  </form>
  @if(timeline != null)
    @if(form.blocked())
      <article class="bad">This page lists blocked captures too. That is in the audit trail.</article>
    @elseif(timeline.mayLackBlocked())
      <p>Blocked captures are left out. <a href="${form.pathPastBlocks()}">List them too</a>, which goes into the audit trail.</p>
    @endif
    @if(timeline.widenedTo() != null)
      <article class="warn">The collection has no page at that very URL. These lie below it, or answer a form that was sent to it. They match <code>${TemplateFormat.brief(timeline.widenedTo())}</code>.</article>
    @endif
    @if(ofOneUrl)
      <p class="years">
        @for(var year : timeline.years().entrySet())
          <a href="${form.pathOfYear(year.getKey())}">
            <strong>${year.getKey()}</strong> <small class="quiet">${HumanFormat.count(year.getValue(), "capture")}</small>
            <progress value="${year.getValue()}" max="${Collections.max(timeline.years().values())}" aria-hidden="true"></progress>
          </a>
        @endfor
      </p>
      @if(timeline.entries().size() > 1 && !form.blocked())
        <p><a href="${TemplateFormat.comparison(form.collection(), form.url())}">Compare the text of two captures</a></p>
      @endif
    @endif
    @if(!timeline.entries().isEmpty())
      <table class="stack">
        <thead><tr><th>Captured (UTC)</th><th>URL</th><th>Status</th><th>Type</th><th>More</th></tr></thead>
        <tbody>
        @for(TimelinePage.Entry entry : timeline.entries())
          !{var record = entry.memento().record();}
          <tr>
            <td class="whole"><a href="${entry.memento().viewPath(form.blocked())}">${TemplateFormat.time(entry.memento())}</a></td>
            <td class="line">
              @if(ofOneUrl || record.url().length() > TemplateFormat.LONGEST_LINKED_URL)
                ${TemplateFormat.brief(record.url())}
              @else
                <a class="secondary" href="${TemplateFormat.timelineOf(form.collection(), entry.memento().url())}${form.blocked() ? "&blocked=true" : ""}">${TemplateFormat.brief(record.url())}</a>
              @endif
            </td>
            <td class="whole">${record.capture().status()}</td>
            <td>${entry.type() == null ? "a revisit without its original" : entry.type()}${record.capture().key().contains("__wb_method=") ? ", in answer to a form" : ""}</td>
            <td class="whole">@if(record.isLive())<span>live</span>@else<a href="${TemplateFormat.capture(record)}${form.blocked() ? "?blocked=true" : ""}">Details</a>@endif</td>
          </tr>
        @endfor
        </tbody>
      </table>
    @elseif(timeline.next() == null)
      <p>The collection has no such capture${timeline.mayLackBlocked() ? " that is not blocked" : ""}.</p>
    @else
      <p>None was found in this part of the index.</p>
    @endif
    @if(timeline.next() != null)<p><a rel="next" href="${form.pathAt(timeline.next())}">${timeline.entries().size() < 100 ? "Look further" : "More captures"}</a></p>@endif
  @endif
`)
