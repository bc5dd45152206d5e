<?xml version="1.0" encoding="UTF-8"?>
<!-- Tika adds these to its own signatures. -->
<mime-info>
  <!-- Tika knows BigTIFF in big-endian order only. -->
  <mime-type type="image/tiff">
    <magic priority="50">
      <match type="string" offset="0" value="0x49492b0008000000"/>
    </magic>
  </mime-type>
</mime-info>
