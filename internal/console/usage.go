package console

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/usage"
)

// minChartDays keeps the first days of a term from filling the chart's whole width.
const minChartDays = 14

// measure is one of the things that the chart can show.
type measure struct {
	Key, Label string
	Total      v1alpha1.Hours
	of         func(v1alpha1.UsedHours) v1alpha1.Hours
}

func measuresOf(total v1alpha1.UsedHours) []measure {
	return []measure{
		{"running", "Running hours", total.RunningHours, func(used v1alpha1.UsedHours) v1alpha1.Hours { return used.RunningHours }},
		{"cpu", "Reserved CPU hours", total.CPUHours, func(used v1alpha1.UsedHours) v1alpha1.Hours { return used.CPUHours }},
		{"memory", "Reserved GiB hours", total.MemoryGiBHours, func(used v1alpha1.UsedHours) v1alpha1.Hours { return used.MemoryGiBHours }},
	}
}

// usageView is the class's use by day, and one page of its students, those who used most first.
type usageView struct {
	Measures []measure
	Shown    measure
	Bars     []bar
	Peak     v1alpha1.Hours
	Rows     []studentUsage
	paging
}

// bar is one day of the chart. Its Top and Height are in hundredths of the chart's.
type bar struct {
	Day         string
	Hours       v1alpha1.Hours
	Top, Height float64
}

type studentUsage struct {
	studentState
	v1alpha1.UsedHours
}

// Query leads to a page under a measure.
func (usageView) Query(measure string, page int) string {
	return "?" + url.Values{"show": {measure}, "page": {strconv.Itoa(page)}}.Encode()
}

// LastDay is today.
func (v usageView) LastDay() string { return v.Bars[len(v.Bars)-1].Day }

func (c *Console) showUsage(call *call) error {
	members, err := class.Members(call.ctx, c.store, call.classroom)
	if err != nil {
		return err
	}
	now, query := time.Now().In(class.ZoneOf(call.classroom)), call.r.URL.Query()
	var total v1alpha1.UsedHours
	rows, days := make([]studentUsage, len(members)), map[string]v1alpha1.UsedHours{}
	for i, member := range members {
		used := usage.Of(member.Playground, now, now.Location())
		rows[i] = studentUsage{studentState{Member: member}, used.UsedHours}
		usage.Add(&total, used.UsedHours)
		for _, day := range used.Days {
			sum := days[day.Day]
			usage.Add(&sum, day.UsedHours)
			days[day.Day] = sum
		}
	}
	view := usageView{Measures: measuresOf(total), paging: newPaging(len(rows), pageSize, query)}
	view.Shown = view.Measures[max(0, slices.IndexFunc(view.Measures, func(m measure) bool { return m.Key == query.Get("show") }))]
	slices.SortStableFunc(rows, func(a, b studentUsage) int {
		return cmp.Compare(view.Shown.of(b.UsedHours), view.Shown.of(a.UsedHours))
	})
	view.Rows = rows[view.First-1 : view.Last]
	view.Bars, view.Peak = chart(days, view.Shown, now)
	return call.render(http.StatusOK, "usage", "Usage", view)
}

// chart has a bar for each day from the first with any use until today, as far back as every playground remembers.
func chart(days map[string]v1alpha1.UsedHours, shown measure, now time.Time) (bars []bar, peak v1alpha1.Hours) {
	for ago := v1alpha1.MaxUsageDays - 1; ago >= 0; ago-- {
		day := time.Date(now.Year(), now.Month(), now.Day()-ago, 0, 0, 0, 0, time.UTC)
		if hours := shown.of(days[day.Format(time.DateOnly)]); hours > 0 || len(bars) > 0 || ago < minChartDays {
			bars, peak = append(bars, bar{Day: day.Format("Mon 2 Jan"), Hours: hours}), max(peak, hours)
		}
	}
	for i := range bars {
		bars[i].Height = 100 * float64(bars[i].Hours) / float64(max(peak, 1))
		bars[i].Top = 100 - bars[i].Height
	}
	return bars, peak
}

func (c *Console) exportUsage(call *call) error {
	members, err := class.Members(call.ctx, c.store, call.classroom)
	if err != nil {
		return err
	}
	name, byDay := "usage", call.r.URL.Query().Has("days")
	if byDay {
		name = "usage-by-day"
	}
	return call.attachCSV(name, usage.ClassTable(call.classroom, members, byDay, time.Now()))
}
