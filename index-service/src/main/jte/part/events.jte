@import java.util.List
@import org.warcline.archive.provenance.RecordedEvent
@import org.warcline.index.console.page.TemplateFormat
@param List<RecordedEvent> events
<h2>History</h2>
<p class="quiet">Each of these PREMIS events says what was found at its own time.</p>
<table class="stack">
  <thead><tr><th>Time (UTC)</th><th>Event</th><th>Outcome</th><th>Detail</th></tr></thead>
  <tbody>
  @for(RecordedEvent event : events)
    <tr>
      <td class="whole">${TemplateFormat.time(event.at())}</td>
      <td class="whole">${event.type()}</td>
      <td class="whole ${event.outcome()}">${event.outcome()}</td>
      <td class="line">
        ${TemplateFormat.eventDetail(event.detail())}
        @for(String note : event.notes())<br><small>${note}</small>@endfor
        <br><small class="quiet">${String.join(", ", event.agents())}</small>
      </td>
    </tr>
  @endfor
  </tbody>
</table>
