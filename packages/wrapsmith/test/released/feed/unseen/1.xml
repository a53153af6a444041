<?xml version="1.0"?>
<rss version="2.0"><channel><title>Harbour log</title>
<item>
<title>Flood</title>
<link>https://log.example/3</link>
<description><![CDATA[<p>A <b>gale</b> is due.</p><p>Tie up well.</p>]]></description>
</item>
<item>
<title>Slack</title>
<link>https://log.example/4</link>
<description><![CDATA[<p>Calm at last.</p>]]></description>
</item>
</channel></rss>
