<?xml version="1.0"?>
<rss version="2.0"><channel><title>Harbour log</title>
<item>
<title>Neap</title>
<link>https://log.example/1</link>
<description><![CDATA[<p>Fog lay on the quay.</p><p>Nobody sailed.</p>]]></description>
</item>
<item>
<title>Ebb</title>
<link>https://log.example/2</link>
<description><![CDATA[<p>The sun came out.</p><p>All boats left.</p>]]></description>
</item>
</channel></rss>
