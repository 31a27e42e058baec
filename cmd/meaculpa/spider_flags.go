package main

import (
	"flag"

	"meaculpa/handlers"
)

func spiderFlags(*flag.FlagSet, *handlers.Options) {}
