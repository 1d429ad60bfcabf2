package plugin

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
)

// personalFlags of create would give all students one home, host or token, or ask for what a class has anyway.
var personalFlags = []string{"pvc", "no-storage", "host", "token-secret", "network-policy"}

func newClassCreate(a *app) *cobra.Command {
	var (
		template      specFlags
		classroom     v1alpha1.QiskitClassroom
		file, gateway string
		access, ends  string
		returning     returningFlag
		reading       rosterFlags
		store         storeFlag
		dryRun        bool
	)
	command := &cobra.Command{
		Use:               "create CLASS",
		Short:             "Create a class, with the students of a roster if one is given",
		Args:              arguments(1),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	flags := command.Flags()
	bindTemplate(&template, flags)
	flags.StringSliceVar(&classroom.Spec.Staff, "staff", nil, "The e-mail addresses of those who may manage the class in the console")
	flags.StringVar((*string)(&classroom.Spec.Domain), "domain", "", "Gives each student the host CLASS-ID.DOMAIN")
	flags.StringVar(&access, "access", "", "Where those hosts lead: Console or Direct (default: Console if a console serves the domain)")
	flags.StringVar(&gateway, "gateway", "", "A Gateway, as NAME or NAMESPACE/NAME, for HTTPRoutes in place of Ingresses")
	flags.StringVar(&classroom.Spec.TimeZone, "time-zone", "", "The zone of the class's lessons and due times, such as Europe/Zurich (default: UTC)")
	flags.BoolVar(&classroom.Spec.Sharing, "sharing", false, "Let students post files on the class's board")
	flags.StringVar(&ends, "ends", "", "The last day of term, such as 2027-05-28, after which no playground runs")
	flags.BoolVar(&classroom.Spec.NamespacePerStudent, "namespace-per-student", false, "Have the operator make a namespace for each student")
	flags.StringVar(&file, "roster", "", "A file of students, or - for standard input")
	flags.BoolVar(&dryRun, "dry-run", false, "Have the cluster check the class and print it, but create nothing")
	store.bind(command, "The Secret of the bucket for the class's backups, moves and archives (default: the console's store)")
	returning.bind(command)
	reading.bind(flags)
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		ctx := command.Context()
		if classroom.Spec.Template, err = template.spec(flags); err != nil {
			return err
		}
		classroom.Spec.Template.Expose.Gateway = parseGateway(gateway)
		classroom.Spec.Store = store.store()
		if classroom.Spec.Staff, err = parseStaff(classroom.Spec.Staff); err != nil {
			return err
		}
		if classroom.Spec.Access, err = parseAccess(access); err != nil {
			return err
		}
		if _, err := class.LoadZone(classroom.Spec.TimeZone); err != nil {
			return fmt.Errorf("--time-zone: %w", err)
		}
		if classroom.Spec.EndsAt, err = class.ParseEnd(ends, &classroom, time.Now()); err != nil {
			return fmt.Errorf("--ends: %w", err)
		}
		var people []class.Person
		if file != "" {
			found, err := a.readRoster(file, reading)
			if err != nil {
				return err
			}
			people = found.People
		}
		s, err := a.connect()
		if err != nil {
			return err
		}
		classroom.Namespace, classroom.Name = s.namespace, args[0]
		// Whatever is wrong with the class itself is told before any question.
		if err := s.Create(ctx, classroom.DeepCopy(), client.DryRunAll); apierrors.IsAlreadyExists(err) {
			return fmt.Errorf("there is already a class %q; choose another name, or add students with `kubectl qiskit class import`", classroom.Name)
		} else if err != nil {
			return err
		}
		a.chooseAccess(ctx, s, &classroom.Spec)
		if err := a.enrolFirst(ctx, s, &classroom, people, returning); err != nil {
			return err
		}
		if dryRun {
			return a.print(s, &output{format: "yaml"}, &classroom)
		}
		if err := s.Create(ctx, &classroom); err != nil {
			return err
		}
		a.record(ctx, s, &classroom, append([]history.Event{{Action: history.ClassCreated}}, history.Changes(&v1alpha1.QiskitClassroom{}, &classroom)...)...)
		if classroom.Spec.Access != v1alpha1.AccessConsole {
			a.warnOfPlainHTTP(s, classroom.Spec.Domain, classroom.Spec.Template.Expose)
		}
		a.result("Created the class %q with %s.", classroom.Name, counted(len(classroom.Spec.Students), "student"))
		a.say("`kubectl qiskit class list %s%s` shows their playgrounds, and `class link` prints links to sign in with.", classroom.Name, a.namespaceFlag(s.namespace))
		return nil
	}
	return command
}

// bindTemplate offers those flags of create that make sense for a whole class.
func bindTemplate(template *specFlags, flags *pflag.FlagSet) {
	var all cobra.Command
	template.bind(&all)
	all.Flags().VisitAll(func(flag *pflag.Flag) {
		if !slices.Contains(personalFlags, flag.Name) {
			flags.AddFlag(flag)
		}
	})
	template.idleTimeout = time.Hour
	idle := flags.Lookup("idle-timeout")
	idle.DefValue, idle.Usage = "1h", "Stop a student's playground when it has been unused for this long; 0 is never"
	flags.Lookup("storage").Usage = "The size of each student's PersistentVolumeClaim, such as 10Gi (default: the operator's)"
}

func parseStaff(typed []string) (staff []string, err error) {
	for _, text := range typed {
		email, valid := class.ParseEmail(text)
		if !valid {
			return nil, fmt.Errorf("--staff %q: %w", text, class.ErrInvalidEmail)
		}
		staff = append(staff, email)
	}
	return slices.Compact(slices.Sorted(slices.Values(staff))), nil
}

func parseGateway(text string) *v1alpha1.Gateway {
	if text == "" {
		return nil
	}
	if namespace, name, found := strings.Cut(text, "/"); found {
		return &v1alpha1.Gateway{Namespace: v1alpha1.DNSName(namespace), Name: v1alpha1.DNSName(name)}
	}
	return &v1alpha1.Gateway{Name: v1alpha1.DNSName(text)}
}

// enrolFirst fills a class that is yet to be created. An earlier one of its name may have left files.
func (a *app) enrolFirst(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom, people []class.Person, returning returningFlag) error {
	if len(people) == 0 {
		return nil
	}
	kept, err := class.KeptHomes(ctx, s, classroom)
	if err != nil {
		return err
	}
	plan := class.Compare(classroom, class.Import{People: people}, kept)
	homes, err := a.chooseHomes(ctx, plan, returning)
	if err != nil {
		return err
	}
	return plan.Apply(classroom, class.Choices{Homes: homes})
}
