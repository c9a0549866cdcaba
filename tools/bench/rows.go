//go:build linux

package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"
)

// Whatever is timed is run so many times, each game in turn, and the median is given.
const (
	frameRounds  = 3
	launchRounds = 9
	hitchRounds  = 3
)

// pacing holds frames a second, and milliseconds of processor time to a frame.
type pacing struct{ rates, costs []float64 }

// paced returns an observer that adds a few seconds of a game to a pacing.
func (b *bench) paced(into *pacing) observer {
	const during = 5 * time.Second
	return func(p *process) error {
		before, err := p.busy()
		frames := float64(b.countFrames(during))
		after, errAfter := p.busy()
		into.rates, into.costs = append(into.rates, frames/during.Seconds()), append(into.costs, (after-before)/frames)
		return cmp.Or(err, errAfter)
	}
}

func (b *bench) frames() error {
	var flare, low, high pacing
	for range frameRounds {
		if err := errors.Join(b.flareIdling(b.paced(&flare)), b.trial(theTrials, "fight -low", b.paced(&low)), b.trial(theTrials, "fight", b.paced(&high))); err != nil {
			return err
		}
	}
	fmt.Print(
		beside("Frames a second, Low; Flare idle", median(low.rates), median(flare.rates), atLeast(1)),
		beside("Frames a second, High; Flare idle", median(high.rates), median(flare.rates), atLeast(0.7)),
		beside("Processor ms a frame, Low; Flare idle", median(low.costs), median(flare.costs), untargeted),
		beside("Processor ms a frame, High; Flare idle", median(high.costs), median(flare.costs), untargeted),
	)
	return nil
}

func (b *bench) launch() error {
	timed := func(into *[]float64) observer {
		return func(p *process) error {
			err := b.awaitPicture()
			*into = append(*into, time.Since(p.began).Seconds())
			return err
		}
	}
	var flare, ponor []float64
	for range launchRounds {
		if err := errors.Join(b.flare("", timed(&flare)), b.ponor(theGame, "-mute", timed(&ponor))); err != nil {
			return err
		}
	}
	fmt.Print(beside("Seconds from launch to title; Flare", median(ponor), median(flare), atMost(1.25)))
	return nil
}

func (b *bench) memory() error {
	var flare, fight float64
	var floors [120]float64
	err := errors.Join(
		b.flareIdling(func(p *process) (err error) {
			flare, err = p.peakMemory()
			return err
		}),
		b.trial(theTrials, "fight -bag", func(p *process) (err error) {
			time.Sleep(5 * time.Second)
			fight, err = p.peakMemory()
			return err
		}),
		b.ponor(theTrials, "-trial floors", func(p *process) (err error) {
			for i := 0; i < len(floors) && err == nil; i++ {
				if _, err = p.await("floor"); err == nil {
					floors[i], err = p.peakMemory()
				}
			}
			return err
		}),
	)
	if err != nil {
		return err
	}
	fmt.Print(
		beside("Peak MB in the fight; Flare idle", fight, flare, atMost(2)),
		beside("Peak MB over 60 floors; Flare idle", floors[59], flare, atMost(2)),
		beside("Peak MB over 120 floors; over 60", floors[119], floors[59], atMost(1.05)),
	)
	return nil
}

func (b *bench) size() error {
	path, err := b.program(theGame)
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	fmt.Print(alone("MB of program, with all art and sound", float64(info.Size())/1e6, atMost(45)))
	return nil
}

func (b *bench) calls() error {
	const frames = 60
	for _, monsters := range [...]int{10, 100, 300} {
		err := b.trial(loudTrials, fmt.Sprint("fight -bag -monsters ", monsters), func(p *process) error {
			calls := countCalls(p.output, frames)
			if len(calls) < frames {
				return errors.New("it ended too soon")
			}
			fmt.Print(alone(fmt.Sprintf("Most draw calls, bag open, %d monsters", monsters), float64(slices.Max(calls)), atMost(40)))
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// countCalls reads the draw calls of each of some whole frames from Ebitengine's log.
func countCalls(log *bufio.Scanner, frames int) (calls []int) {
	for len(calls) <= frames && log.Scan() {
		switch line := strings.TrimSpace(log.Text()); {
		case line == "----":
			calls = append(calls, 0)
		case len(calls) > 0 && strings.HasPrefix(line, "draw-triangles"):
			calls[len(calls)-1]++
		}
	}
	return calls[:max(len(calls)-1, 0)]
}

// collect runs a trial, and adds what it reports under some names, in their order, to lists.
func (b *bench) collect(trial string, into map[string][]float64, names ...string) error {
	return b.ponor(theTrials, "-trial "+trial, func(p *process) error {
		for _, name := range names {
			value, err := p.await(name)
			if err != nil {
				return err
			}
			into[name] = append(into[name], value)
		}
		return nil
	})
}

func (b *bench) allocations() error {
	counts := map[string][]float64{}
	if err := b.collect("allocations -bag", counts, "ours", "engine"); err != nil {
		return err
	}
	fmt.Print(
		alone("Allocations in a Draw, ours", counts["ours"][0], atMost(0)),
		alone("Allocations in a Draw, Ebitengine's", counts["engine"][0], untargeted),
	)
	return nil
}

func (b *bench) hitches() error {
	worst := map[string][]float64{}
	for range hitchRounds {
		if err := b.collect("hitches", worst, "bag", "save", "fade", "floor"); err != nil {
			return err
		}
	}
	fmt.Print(
		alone("Worst frame over median, opening the bag", median(worst["bag"]), atMost(3)),
		alone("Worst frame over median, saving", median(worst["save"]), atMost(3)),
		alone("Worst frame over median, after a floor's fade", median(worst["floor"]), atMost(3)),
		alone("Seconds of the worst frame in that fade", median(worst["fade"]), untargeted),
	)
	return nil
}
