@import java.util.List
@import org.warcline.index.console.operator.ServiceProgress
@import org.warcline.api.text.HumanFormat
@param List<ServiceProgress> stages
<div class="cards stages">
  @for(ServiceProgress stage : stages)
    <article>
      <div class="spread"><strong>${stage.service()}</strong><span>${HumanFormat.number(stage.done())} of ${HumanFormat.number(stage.total())} ${stage.work()}</span></div>
      <progress value="${stage.done()}" max="${Math.max(1, stage.total())}" aria-label="${stage.service()}"></progress>
      <small class="quiet">${stage.lag()}</small>
    </article>
  @endfor
</div>
