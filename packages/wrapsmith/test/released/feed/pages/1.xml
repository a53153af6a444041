<?xml version="1.0"?>
<rss version="2.0"><channel><title>Harbour log</title>
<item>
<title>Neap</title>
<link>https://log.example/1</link>
<description><![CDATA[Fog lay on the quay. Nobody sailed.]]></description>
</item>
<item>
<title>Ebb</title>
<link>https://log.example/2</link>
<description><![CDATA[The sun came out. All boats left.]]></description>
</item>
</channel></rss>
