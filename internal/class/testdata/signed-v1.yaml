assistant: /link/school.phys.Assistant.typc00.qyW_fbY7VCEBNZKaC4CPc_Ho0aslX8q0
returnedAssistant: /link/school.phys.Assistant.typc00.kxYWdClPNc-D1Or4UMEoIMqDTeYHjaqP
join: /join/school.phys.Join.0.wr-MdMWII8i0cTGBUU20_zi3vAfA7Prj
namespace: v1.6c9499b14faf808f994fdd5abc909166
linkMail: '{"version":1,"for":"cbba13653bffbb50","state":"Sent","at":"2027-03-05T09:00:00Z"}'
