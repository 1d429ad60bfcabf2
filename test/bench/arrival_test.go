//go:build bench

package bench

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// arrival is one visit to a stopped playground. Its times run from the press of "Open my playground".
type arrival struct {
	answered, handedOver, notebookReady, firstResult time.Duration
	megabytes                                        float64
}

// TestArrival has students open a bookmark of the Bell notebook and run it, twice each, in turn with our image and a stock Lab.
func TestArrival(t *testing.T) {
	chromium, err := exec.LookPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium"))
	if err != nil {
		results.notRun(t.Name()+" needs Chromium, on PATH or in CHROMIUM", err.Error())
		t.Skip(err)
	}
	node := startNode(t)
	stockImage, err := harness.Output(harness.Path("test", "bench", "stock-lab.sh"))
	require.NoError(t, err)
	options := append(node.installConsole(t), chromedp.ExecPath(chromium))
	turns := 1 + scaled(t, 5)
	classes := [][]student{enrol(t, node.ns, "ours", node.image, turns), enrol(t, node.ns, "stock", stockImage, turns)}

	var arrivals [2][2][]arrival // By class, and then by visit.
	for turn := range turns {
		for class, students := range classes {
			browser, quit := openBrowser(t, options...)
			for visit := range 2 {
				a := node.arrive(t, browser, students[turn], visit == 0)
				t.Logf("%s, visit %d: %+v", students[turn].playground, visit+1, a)
				// The first turn reads the images and Chromium from disk.
				if turn > 0 {
					arrivals[class][visit] = append(arrivals[class][visit], a)
				}
			}
			quit()
		}
	}
	reportArrivals(arrivals[0], arrivals[1])
}

// arrive leaves the playground stopped again.
func (n *node) arrive(t *testing.T, browser context.Context, s student, needsLink bool) arrival {
	t.Helper()
	const picture = `document.querySelector('.jp-OutputArea img')`
	b := openTab(t, browser)
	b.do(chromedp.Navigate("https://" + s.host + "/lab/tree/examples/01-bell-state.ipynb"))
	if needsLink {
		b.do(chromedp.Navigate(s.link))
	}
	b.click("button", "Open my playground")
	// The toolbar names a kernel before there is one, and Lab runs nothing until then.
	b.await(`document.querySelector('#jp-main-statusbar')?.textContent.includes('(ipykernel) | Idle') && !document.querySelector('#jupyterlab-splash') && !` + picture)
	notebookReady := time.Now()
	b.click(".lm-MenuBar-itemLabel", "Run")
	b.click(".lm-Menu-itemLabel", "Run All Cells")
	b.await(picture)
	firstResult := time.Now()
	b.close()

	answered := n.listeningSince(t, s.playground)
	n.ns.PatchPlayground(s.playground, fmt.Sprintf("metadata: {annotations: {%s: idle}}", v1alpha1.AnnotationStopped))
	n.ns.AwaitReason(s.playground, v1alpha1.ReasonStopped)

	b.mu.Lock()
	defer b.mu.Unlock()
	require.Contains(t, b.reached, s.host)
	return arrival{
		answered: answered.Sub(b.pressed), handedOver: b.reached[s.host].Sub(b.pressed),
		notebookReady: notebookReady.Sub(b.pressed), firstResult: firstResult.Sub(b.pressed), megabytes: b.bytes / 1e6,
	}
}

var listeningLine = regexp.MustCompile(`(?m)^(\S+) .*Jupyter Server \S+ is running at`)

// listeningSince is when Jupyter logged that it was running, which it does just before it first answers.
// Polling the pod would give a later time, since the kubelet may publish its address only afterwards.
func (n *node) listeningSince(t *testing.T, playground string) time.Time {
	t.Helper()
	log := n.kubectl(t, "", "logs", "--timestamps", "deployment/"+playground+"-deployment")
	line := listeningLine.FindStringSubmatch(log)
	require.NotNil(t, line, log)
	at, err := time.Parse(time.RFC3339Nano, line[1])
	require.NoError(t, err)
	return at
}

func reportArrivals(ours, stock [2][]arrival) {
	all := slices.Concat(ours[:]...)
	ratios := each(all, func(a arrival) float64 { return a.handedOver.Seconds() / a.answered.Seconds() })
	typical := typicalArrival(all)
	results.target("From the press to the hand-over, over the time until the same pod first answers", "at most 1.15 times", median(ratios) <= 1.15,
		"%.2f times, from %.2f to %.2f (%s against %s)", median(ratios), slices.Min(ratios), slices.Max(ratios), seconds(typical.handedOver), seconds(typical.answered))
	for visit, name := range []string{"first", "second"} {
		with, without := typicalArrival(ours[visit]), typicalArrival(stock[visit])
		results.arrival("Our image, "+name+" visit", with)
		results.arrival("Stock Lab, "+name+" visit", without)
		results.target("From the press to a first cell's result on a "+name+" visit, against a stock Lab", "less", with.firstResult < without.firstResult,
			"%.2f times (%s against %s)", with.firstResult.Seconds()/without.firstResult.Seconds(), seconds(with.firstResult), seconds(without.firstResult))
	}
}

// typicalArrival has the median of each figure.
func typicalArrival(all []arrival) arrival {
	return arrival{
		answered:      median(each(all, func(a arrival) time.Duration { return a.answered })),
		handedOver:    median(each(all, func(a arrival) time.Duration { return a.handedOver })),
		notebookReady: median(each(all, func(a arrival) time.Duration { return a.notebookReady })),
		firstResult:   median(each(all, func(a arrival) time.Duration { return a.firstResult })),
		megabytes:     median(each(all, func(a arrival) float64 { return a.megabytes })),
	}
}

func each[T any](all []arrival, figure func(arrival) T) (figures []T) {
	for _, a := range all {
		figures = append(figures, figure(a))
	}
	return figures
}
