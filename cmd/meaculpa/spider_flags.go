package main

import (
	"flag"

	"meaculpa/handlers"
	"meaculpa/handlers/ingest/crawl"
)

func spiderFlags(flags *flag.FlagSet, options *handlers.Options) {
	spiders := &options.Question.Spiders
	spiders.Version = buildVersion()
	listFlag(flags, (*[]string)(&spiders.Hosts), "spider-host",
		"a `host` that spiders may reach, such as es.wikipedia.org or 127.0.0.1:8080 (default "+crawl.DefaultHosts[0]+")", crawl.ParseHost)
}
