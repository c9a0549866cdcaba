//go:build linux

package main

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

const screenWidth, screenHeight = 1280, 720

// patience is the longest that a program is waited for.
const patience = 2 * time.Minute

// display is an X server whose screen is shared with this program. Both games
// are watched through it alike, and neither is asked how fast it is.
type display struct {
	name   string
	server *exec.Cmd
	// file is the server's, and ends with the pixels: blue, green, red and a spare byte.
	file, pixels []byte
}

func openDisplay(folder string) (*display, error) {
	geometry := fmt.Sprintf("%dx%dx24", screenWidth, screenHeight)
	d := &display{server: exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", geometry, "-fbdir", folder, "-nolisten", "tcp", "-noreset", "-nocursor")}
	d.server.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	output, err := d.server.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := d.server.Start(); err != nil {
		return nil, err
	}
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		return nil, fmt.Errorf("the display did not start: %w", err)
	}
	d.name = ":" + strings.TrimSpace(number)
	if d.file, err = mapFile(filepath.Join(folder, "Xvfb_screen0")); err != nil {
		return nil, err
	}
	d.pixels = d.file[len(d.file)-4*screenWidth*screenHeight:]
	return d, nil
}

// mapFile maps a file into memory, shared with whoever else has it.
func mapFile(path string) (data []byte, err error) {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	return syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_SHARED)
}

func (d *display) close() error {
	return errors.Join(syscall.Munmap(d.file), d.server.Process.Signal(syscall.SIGTERM), d.server.Wait())
}

// countFrames counts the frames shown in a time. It paints a pixel in the middle
// of the screen magenta, and again whenever a frame has painted over it.
func (d *display) countFrames(during time.Duration) (frames int) {
	const magenta = "\xff\x00\xff"
	pixel := d.pixels[4*(screenHeight/2*screenWidth+screenWidth/2):][:len(magenta)]
	copy(pixel, magenta)
	for end := time.Now().Add(during); time.Now().Before(end); time.Sleep(2 * time.Millisecond) {
		if string(pixel) != magenta {
			frames++
			copy(pixel, magenta)
		}
	}
	return frames
}

// awaitPicture returns once some of the screen is not black.
func (d *display) awaitPicture() error {
	const stride, enough = 4 * 997, 10
	for end := time.Now().Add(patience); time.Now().Before(end); time.Sleep(2 * time.Millisecond) {
		lit := 0
		for green := 1; green < len(d.pixels); green += stride {
			if d.pixels[green] > 16 {
				lit++
			}
		}
		if lit >= enough {
			return nil
		}
	}
	return errors.New("the screen stayed black")
}

// photograph writes the screen as a PNG.
func (d *display) photograph(path string) error {
	picture := image.NewRGBA(image.Rect(0, 0, screenWidth, screenHeight))
	for i := 0; i < len(d.pixels); i += 4 {
		copy(picture.Pix[i:], []byte{d.pixels[i+2], d.pixels[i+1], d.pixels[i], 0xff})
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, picture), file.Close())
}
