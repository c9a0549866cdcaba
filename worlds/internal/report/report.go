// Package report collects what is wrong with a world, by file and line.
package report

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Place is a line of a world's file. Line is 0 when there is no file to look in.
type Place struct {
	File string
	Line int
}

func (p Place) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d", p.File, p.Line)
}

// Severity says whether a world can be played in spite of a Diagnostic.
type Severity int

// The severities.
const (
	Warning Severity = iota
	Error
)

// Diagnostic is one fault. Its message says what to type instead.
type Diagnostic struct {
	Place
	Severity Severity
	Message  string
}

// String gives "file:line: message", or "file:line: warning: message".
func (d Diagnostic) String() string {
	if d.Severity == Warning {
		return fmt.Sprintf("%s: warning: %s", d.Place, d.Message)
	}
	return fmt.Sprintf("%s: %s", d.Place, d.Message)
}

// Report is the faults of a world, in order of file and line.
type Report []Diagnostic

// Count returns how many faults have this severity.
func (r Report) Count(severity Severity) (n int) {
	for _, d := range r {
		if d.Severity == severity {
			n++
		}
	}
	return n
}

// Err returns the errors, one a line, or nil if there are only warnings.
func (r Report) Err() error {
	var lines []string
	for _, d := range r {
		if d.Severity == Error {
			lines = append(lines, d.String())
		}
	}
	if lines == nil {
		return nil
	}
	return errors.New(strings.Join(lines, "\n"))
}

// most is how many faults of each severity are kept. Full tables with several
// faults in every row stay below it; a file that is no table at all may not.
const most = 50_000

// Log gathers a Report. The zero Log is empty.
type Log struct {
	found  Report
	counts [Error + 1]int
}

// Errorf records a fault that stops the world from loading.
func (l *Log) Errorf(at Place, format string, args ...any) { //nolint:forbidigo // as fmt.Printf
	l.add(Diagnostic{at, Error, fmt.Sprintf(format, args...)})
}

// Warnf records a fault that the game can play on with.
func (l *Log) Warnf(at Place, format string, args ...any) { //nolint:forbidigo // as fmt.Printf
	l.add(Diagnostic{at, Warning, fmt.Sprintf(format, args...)})
}

func (l *Log) add(d Diagnostic) {
	if l.counts[d.Severity]++; l.counts[d.Severity] <= most {
		l.found = append(l.found, d)
	}
}

// Failed reports whether there has been an error.
func (l *Log) Failed() bool { return l.counts[Error] > 0 }

// Report returns what was recorded. A file that is included twice is told of once.
func (l *Log) Report() Report {
	var sorted Report
	told := map[Diagnostic]bool{}
	for _, d := range l.found {
		if !told[d] {
			told[d] = true
			sorted = append(sorted, d)
		}
	}
	slices.SortStableFunc(sorted, func(a, b Diagnostic) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return sorted
}

// Quote puts a modder's text in a message, cutting it short if it is long.
func Quote(text string) string {
	const longest = 60
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return fmt.Sprintf("%q", text)
}
