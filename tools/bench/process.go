//go:build linux

package main

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// process is a game that is running.
type process struct {
	command *exec.Cmd
	began   time.Time
	output  *bufio.Scanner
}

// observer takes what is wanted from a game, which is ended when it returns.
type observer func(*process) error

// watch runs a program on the display with a home folder, for as long as look takes.
func (d *display) watch(home string, arguments []string, look observer) error {
	p := &process{command: exec.Command(arguments[0], arguments[1:]...)}
	var complaints bytes.Buffer
	p.command.Stderr, p.command.SysProcAttr = &complaints, &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	p.command.Env = []string{"DISPLAY=" + d.name, "HOME=" + home, "MESA_SHADER_CACHE_DIR=" + home + "/../shaders"}
	output, err := p.command.StdoutPipe()
	if err != nil {
		return err
	}
	clear(d.pixels)
	p.output, p.began = bufio.NewScanner(output), time.Now()
	if err := p.command.Start(); err != nil {
		return err
	}
	err = errors.Join(look(p), p.command.Process.Kill())
	_ = p.command.Wait() // it only says that the program was killed
	if err != nil {
		return fmt.Errorf("%s: %w\n%s", arguments[0], err, &complaints)
	}
	return nil
}

// await reads on to a line of output that gives a name and a number, and returns that.
func (p *process) await(name string) (float64, error) {
	for p.output.Scan() {
		if number, found := strings.CutPrefix(p.output.Text(), name+" "); found {
			return strconv.ParseFloat(number, 64)
		}
	}
	return 0, cmp.Or(p.output.Err(), fmt.Errorf("it ended without saying %q", name))
}

// kernelSays returns the words of one of the kernel's files on the process that follow a mark.
func (p *process) kernelSays(file, mark string) ([]string, error) {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.command.Process.Pid, file))
	_, rest, found := strings.Cut(string(text), mark)
	if err == nil && !found {
		err = errors.New("it has ended")
	}
	return strings.Fields(rest), err
}

// peakMemory returns the most that has been resident, in megabytes.
func (p *process) peakMemory() (float64, error) {
	words, err := p.kernelSays("status", "VmHWM:")
	if err != nil {
		return 0, err
	}
	kibibytes, err := strconv.ParseFloat(words[0], 64)
	return kibibytes * 1024 / 1e6, err
}

// busy returns the processor time of all its threads so far, in milliseconds.
func (p *process) busy() (float64, error) {
	words, err := p.kernelSays("stat", ")")
	if err != nil {
		return 0, err
	}
	user, userErr := strconv.ParseFloat(words[11], 64)
	system, systemErr := strconv.ParseFloat(words[12], 64)
	return (user + system) * 10, errors.Join(userErr, systemErr)
}

// outputOf runs a program to its end, with some more of an environment.
func outputOf(environment []string, arguments ...string) ([]byte, error) {
	command := exec.Command(arguments[0], arguments[1:]...)
	command.Env, command.Stderr = append(append(os.Environ(), "CGO_ENABLED=0"), environment...), os.Stderr
	printed, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", strings.Join(arguments, " "), err, printed)
	}
	return printed, nil
}
