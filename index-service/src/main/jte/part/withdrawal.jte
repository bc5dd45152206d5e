@import org.warcline.api.takedown.WithdrawResult
@import org.warcline.api.text.HumanFormat
@param WithdrawResult result
!{boolean isOrdered = result.order() != null;}
<article class="${isOrdered ? "good" : "warn"}">
  <p>
    <strong>${isOrdered ? "The order is logged to" : "This would"} ${result.movedTo() == null ? "withdraw" : "move"} ${result.name()}</strong>
    (${HumanFormat.size(result.size())})@if(result.movedTo() != null) to the collection "${result.movedTo()}"@endif.
    Other files that share its payloads stay whole.
  </p>
  @template.part.list("It had superseded these files, which are then listed again:", result.relisted())
  @for(String note : result.notes())<p>${note}</p>@endfor
  @if(!isOrdered)<button class="danger">${result.movedTo() == null ? "Withdraw it for good" : "Move it"}</button>@endif
</article>
