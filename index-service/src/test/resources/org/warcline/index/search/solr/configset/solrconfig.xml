<?xml version="1.0" encoding="UTF-8"?>
<!-- The least that a SolrCloud collection needs. -->
<config>
  <luceneMatchVersion>9.12</luceneMatchVersion>
  <updateHandler class="solr.DirectUpdateHandler2">
    <updateLog/>
  </updateHandler>
  <requestHandler name="/select" class="solr.SearchHandler"/>
</config>
