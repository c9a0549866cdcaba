//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// frameLength is that of a frame at 60 a second, in milliseconds.
const frameLength = 1000.0 / 60

// tickCost is what a tick takes in the worse of BenchmarkTick's throngs.
type tickCost struct{ milliseconds, allocations float64 }

var benchmarkLine = regexp.MustCompile(`(?m)^(Benchmark\S+)\s+\d+\s+([\d.]+) ns/op.*\s(\d+) allocs/op`)

// readTicks takes the median of each benchmark's runs, and then the worst of those.
func readTicks(printed []byte) (worst tickCost, err error) {
	times := map[string][]float64{}
	for _, line := range benchmarkLine.FindAllStringSubmatch(string(printed), -1) {
		nanoseconds, timeErr := strconv.ParseFloat(line[2], 64)
		allocations, countErr := strconv.ParseFloat(line[3], 64)
		times[line[1]], err = append(times[line[1]], nanoseconds/1e6), errors.Join(err, timeErr, countErr)
		worst.allocations = max(worst.allocations, allocations)
	}
	for _, runs := range times {
		worst.milliseconds = max(worst.milliseconds, median(runs))
	}
	if len(times) == 0 {
		return worst, fmt.Errorf("no benchmark ran:\n%s", printed)
	}
	return worst, err
}

func timeTicks(environment []string, flags ...string) (tickCost, error) {
	test := strings.Fields("go test -trimpath ./dungeon -run ^$ -bench ^BenchmarkTick$/./^500$ -count 3 -cpu 1")
	printed, err := outputOf(environment, append(test, flags...)...)
	if err != nil {
		return tickCost{}, err
	}
	return readTicks(printed)
}

func (*bench) ticks() error {
	root, rootErr := outputOf(nil, "go", "env", "GOROOT")
	node, nodeErr := exec.LookPath("node")
	native, err := timeTicks(nil)
	if err := errors.Join(rootErr, nodeErr, err); err != nil {
		return err
	}
	// A program in WebAssembly has little room for an environment.
	loader := fmt.Sprintf("env -i %q %q", node, filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec_node.js"))
	wasm, err := timeTicks([]string{"GOOS=js", "GOARCH=wasm"}, "-exec", loader)
	if err != nil {
		return err
	}
	fmt.Print(
		alone("Allocations in a tick of 500 monsters", native.allocations, atMost(0)),
		beside("Ms of that tick; of a frame", native.milliseconds, frameLength, atMost(1.0/16)),
		beside("Ms of that tick as wasm; of a frame", wasm.milliseconds, frameLength, atMost(1.0/4)),
	)
	return nil
}

func (b *bench) bot() error {
	path, err := b.program(theGame)
	if err != nil {
		return err
	}
	began := time.Now()
	printed, err := outputOf(nil, path, "bot", "-json", "-class", "zduhac", "-floors", "30")
	if err != nil {
		return err
	}
	took, played := time.Since(began).Seconds(), 0.0
	for lines := json.NewDecoder(bytes.NewReader(printed)); lines.More(); {
		var floor struct{ Seconds float64 }
		if err := lines.Decode(&floor); err != nil {
			return err
		}
		played += floor.Seconds
	}
	fmt.Print(beside("Seconds the bot plays in 30 floors; takes", played, took, atLeast(200)))
	return nil
}
