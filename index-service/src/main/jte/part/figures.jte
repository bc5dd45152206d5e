@import org.warcline.api.report.Report
@import org.warcline.api.text.HumanFormat
@param String label
@param Report.Figures figures
!{var totals = figures.totals();}
<tr>
  <th scope="row">${label}</th>
  <td class="number wide">${HumanFormat.number(totals.submissions())}</td>
  <td class="number">${HumanFormat.number(totals.captures())}</td>
  <td class="number">${HumanFormat.size(totals.received())}</td>
  <td class="number">${HumanFormat.size(figures.onDisk())}</td>
  <td class="number wide">${HumanFormat.size(totals.saved())}</td>
  <td class="number wide">${HumanFormat.number(totals.damage())}</td>
  <td class="number wide">${HumanFormat.number(totals.conversions())}</td>
  <td class="number wide">${HumanFormat.number(figures.takedowns().all())}</td>
  <td class="number wide">${HumanFormat.size(figures.fixity().passedBytes())}@if(figures.fixity().failedFiles() > 0), <span class="damage">${HumanFormat.count(figures.fixity().failedFiles(), "file")} failed</span>@endif</td>
</tr>
