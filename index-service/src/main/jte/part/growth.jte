@import org.warcline.api.text.HumanFormat
@import org.warcline.index.console.operator.CollectionOverview
@import org.warcline.index.console.operator.GrowthChart
@import org.warcline.index.console.page.TemplateFormat
@param CollectionOverview overview
@param GrowthChart growth
!{var totals = overview.status().totals();}
<h2>Received and stored</h2>
<p>On disk are ${HumanFormat.parts(overview.usage())}. The records are ${HumanFormat.size(totals.saved())} smaller for ${HumanFormat.count(totals.duplicates(), "revisit")}. Recipes take ${HumanFormat.size(totals.recipeBytes())} of the bookkeeping.</p>
<div class="bar">
  <span><svg class="key received" aria-hidden="true"><rect width="100%" height="100%"></rect></svg> ${HumanFormat.size(totals.received())} received</span>
  <span><svg class="key stored" aria-hidden="true"><rect width="100%" height="100%"></rect></svg> ${HumanFormat.size(totals.stored())} of records</span>
</div>
<svg class="chart" viewBox="0 0 ${GrowthChart.WIDTH} ${GrowthChart.HEIGHT}" preserveAspectRatio="none" role="img" aria-label="Bytes received and bytes of records stored, added up over the submissions, to ${HumanFormat.size(growth.top())}">
  <polygon class="received" points="${growth.received()}"></polygon>
  <polygon class="stored" points="${growth.stored()}"></polygon>
</svg>
<small class="spread quiet"><span>${TemplateFormat.time(growth.first())}</span><span class="wide">${growth.step()}</span><span>${TemplateFormat.time(growth.last())}</span></small>
