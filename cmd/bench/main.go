// Command bench measures the real program against the least that a server could do, in one run on loopback.
// Every load is a fixed number of requests. docs/performance.md explains each figure.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"strings"
	"text/tabwriter"
)

var (
	program = flag.String("program", "bin/meaculpa", "the `binary` to measure")
	only    = flag.String("only", "", "the `parts` to run, with commas between them; all if empty")
	rounds  = flag.Int("rounds", 5, "how many interleaved `rounds` each figure is the median of")
	history = flag.Int("expeditions", 10_000, "the `size` of the large history; it has ten times as many trivia games")
	length  = flag.Int("steps", 9000, "the `size` of the long expedition")
	floorAt = flag.String("floor", "", "serve the floor from this `folder`, as the benchmark has itself do")
)

// part is some rows of the report, which share their set-up.
type part struct {
	name string
	run  func(dir string) []figure
}

func parts() []part {
	return []part{
		{"tap", measureTap},
		{"rolls", measureRolls},
		{"length", measureLength},
		{"import", measureImport},
		{"history", measureHistory},
		{"viewers", measureViewers},
		{"idle", measureIdle},
	}
}

func chosenParts() []part {
	if *only == "" {
		return parts()
	}
	var chosen []part
	for name := range strings.SplitSeq(*only, ",") {
		i := slices.IndexFunc(parts(), func(p part) bool { return p.name == name })
		if i < 0 {
			log.Fatalf("there is no part %q; docs/performance.md lists them", name)
		}
		chosen = append(chosen, parts()[i])
	}
	return chosen
}

// figure is one line of the report.
type figure struct {
	name, measured, against string
	value, limit            float64
	atLeast                 bool
}

func (f figure) met() bool {
	return (f.atLeast && f.value >= f.limit) || (!f.atLeast && f.value <= f.limit)
}

func main() {
	flag.Parse()
	log.SetFlags(log.Ltime)
	if *floorAt != "" {
		log.Fatal(serveFloor(*floorAt))
	}
	if !report(measure()) {
		os.Exit(1)
	}
}

func measure() (figures []figure) {
	chosen, dir := chosenParts(), must(os.MkdirTemp("", "meaculpa-bench"))
	defer os.RemoveAll(dir)
	for _, part := range chosen {
		log.Println("measuring", part.name)
		figures = append(figures, part.run(must(os.MkdirTemp(dir, part.name)))...)
	}
	return figures
}

func report(figures []figure) (allMet bool) {
	fmt.Printf("\n%s/%s, %d cores, %s\n\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	defer table.Flush()
	fmt.Fprintln(table, "Measure\tMeasured\tAgainst\tFigure\tTarget\t")
	for _, f := range figures {
		bound, verdict := map[bool]string{true: "≥", false: "≤"}[f.atLeast], map[bool]string{true: "met", false: "MISSED"}[f.met()]
		fmt.Fprintf(table, "%s\t%s\t%s\t%.2f\t%s %g\t%s\n", f.name, f.measured, f.against, f.value, bound, f.limit, verdict)
	}
	return !slices.ContainsFunc(figures, func(f figure) bool { return !f.met() })
}

// compare alternates two measurements, and gives the median of each and of their ratio.
// A shared machine drifts, so only neighbouring runs are compared.
func compare(name, unit string, limit float64, measured, against func() float64) figure {
	var ours, theirs, ratios []float64
	for range *rounds {
		base := against()
		value := measured()
		ours, theirs, ratios = append(ours, value), append(theirs, base), append(ratios, value/base)
	}
	log.Printf("%s: %.2f", name, ratios)
	return figure{name: name, measured: fmt.Sprintf(unit, median(ours)), against: fmt.Sprintf(unit, median(theirs)), value: median(ratios), limit: limit}
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func medianOf(repeats int, measure func() float64) float64 {
	values := make([]float64, repeats)
	for i := range values {
		values[i] = measure()
	}
	return median(values)
}

// A benchmark that meets an error has nothing to report, so these stop it.

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
