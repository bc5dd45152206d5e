@param String collection
<h2>Submit files</h2>
<form id="upload" class="grid">
  <label>WARC, ARC or WACZ files <input type="file" name="files" multiple required></label>
  <label>Collection <input name="collection" value="${collection}" required pattern="[a-z0-9_\-]{1,64}" title="Lower-case letters, digits, - and _"></label>
  <label>&nbsp;<button type="submit">Submit</button></label>
</form>
<ul id="uploaded" aria-live="polite"></ul>
<script src="/assets/upload.js"></script>
