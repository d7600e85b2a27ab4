// From each LMS's download to the file that it imports.
#include "autograder/text/encoding.hpp"
#include "autograder/text/strings.hpp"
#include "tools/instructor/grading/tests/classroom.hpp"

namespace motes::grading::testing {
namespace {

const Files canvas_files = {
    {"examplealex_101_9001_orbit.cpp", ten},
    {"examplealex_101_9002_notes_1_2_final.pdf", ""},
    {"examplealex_LATE_102_9003_lab_1_final.zip", zip_of({{"orbit.cpp", six}})},
    {"müsterzoë_late_103_9004_orbit-2.cpp", four},
    {"samplecasey_104_text.html", "<p>typed</p>"}};

const std::string canvas_roster =
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (500),Lab 1 (501),Current Score\n"
    ",,,,,,Manual Posting,\n"
    "    Points Possible,,,,,5.00,12.50,(read only)\n"
    "\"Example, Alex\",101,000123,aexample,Section A,1.00,,75.00\n"
    "\"Example, Alex\",102,S2,aexample2,Section A,2.00,3.00,\n"
    "\"Müster, Zoë\",103,S3,zoe@example.edu,Section B,,,\n"
    "\"Sample, Casey\",104,S4,csample,Section B,,9.00,\n"
    "\"Sample, Drew\",105,S5,dsample,Section B,,8.00,\n";

const std::string canvas_upload =
    "Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (501)\n"
    "    Points Possible,,,,,12.50\n"
    "\"Example, Alex\",101,000123,aexample,Section A,12.50\n"
    "\"Example, Alex\",102,S2,aexample2,Section A,7.50\n"
    "\"Müster, Zoë\",103,S3,zoe@example.edu,Section B,5.00\n";

const std::string moodle_header =
    "Identifier,Full name,Status,Group,Grade,Maximum grade,Grade can be changed,"
    "Last modified (grade),Feedback comments\n";

struct CanvasClass : Classroom {
    CanvasClass() {
        download(zip_of(canvas_files));
        roster(canvas_roster);
        request.column = "lab 1";
    }
};

}  // namespace

TEST_CASE("Canvas: scaled grades for those with a score, and nobody else touched") {
    CanvasClass room;
    auto rows = room.grades();
    CHECK(room.text("upload.csv") == canvas_upload);
    CHECK(rows.size() == 5);
    CHECK(rows["101"]["late"].empty());
    CHECK(rows["102"]["late"] == "yes");
    CHECK(rows["103"]["late"] == "yes");
    CHECK(rows["104"]["status"] == "no_file");
    CHECK(rows["105"]["status"] == "not_submitted");
    CHECK(rows["105"]["score"].empty());
    CHECK_THAT(room.printed, has_text("105 Sample, Drew"));
    const auto pages = unzipped(room.out("feedback.zip"));
    CHECK(pages.at("examplealex_101_9001_feedback.html") == room.text("feedback/101.html"));
    CHECK(pages.at("müsterzoë_late_103_9004_feedback.html") == room.text("feedback/103.html"));
}

TEST_CASE("a roster gives the same upload however a spreadsheet saved it") {
    const std::string semicolons = replace_all(replace_all(canvas_roster, ",", ";"), "; ", ", ");
    std::string utf16 = "\xFF\xFE";
    const std::string latin = replace_all(replace_all(canvas_roster, "ü", "\xFC"), "ë", "\xEB");
    for (const char letter : replace_all(replace_all(latin, ",", "\t"), "\t ", ", "))
        utf16 += {letter, '\0'};
    CanvasClass room;
    for (const std::string& saved :
         {"\xEF\xBB\xBF" + canvas_roster, replace_all(canvas_roster, "\n", "\r\n"),
          replace_all(canvas_roster, "\n", "\r"), replace_all(canvas_roster, "\n", "\n\n,,,,,,,\n"),
          "Physics 101\n\n" + canvas_roster, latin, utf16,
          "sep=;\n" + replace_all(semicolons, "12.50", "12,50"),
          replace_all(canvas_roster, ",101,", ",101.0,")}) {
        CAPTURE(printable(saved));
        room.roster(saved);
        room.grades();
        CHECK(replace_all(room.text("upload.csv"), "\"12,50\"", "12.50") == canvas_upload);
    }
}

TEST_CASE("a roster that cannot be trusted gets its line and cause") {
    CanvasClass room;
    const auto with = [&](const char* from, const char* to) {
        room.roster(replace_all(canvas_roster, from, to));
        return room.grade();
    };
    CHECK_THROWS_WITH(with(",102,", ",1.02E+2,"),
                      has_text("roster.csv:5: the ID of 'Example, Alex'"));
    CHECK_THROWS_WITH(with(",102,", ",101,"), has_text("student 101 is also on line 4"));
    CHECK_THROWS_WITH(with("12.50", "12,50"), has_text("roster.csv:3: 9 cells"));
    CHECK_THROWS_WITH(with("12.50", "\"1,000\""), has_text("is worth '1,000'"));
    CHECK_THROWS_WITH(with("Casey\"", "Casey"), has_text("roster.csv:7: a quotation mark"));
    CHECK_THROWS_WITH(with("    Points Possible", ""), has_text("no 'Points Possible' row"));
    CHECK_THROWS_WITH(with("Student,", "PK\3\4"), has_text("save the sheet as CSV"));
    CHECK_THROWS_WITH(with("Student,", "Bewertung,"), has_text("downloaded in English"));
    CHECK_THROWS_WITH(with(",10", ",20"), has_text("no submission belongs to anybody"));
    room.request.column = "";
    CHECK_THROWS_WITH(with("A", "A"), has_text("--column one of 'Quiz (500)', 'Lab 1 (501)'"));
    CHECK_FALSE(std::filesystem::exists(room.out("grades.csv")));
    room.request.column = "500";
    room.grades();
    CHECK(rows_by(room.out("upload.csv"), "ID")["102"]["Quiz (500)"] == "3.00");
}

TEST_CASE("overrides and the late penalty decide the grade, and survive a regrade") {
    CanvasClass room;
    room.request.late_penalty = "15%";
    room.overrides(
        "ID;Score;Extension;Excused;Note\n101;7,5;;;private "
        "remark\n103;;yes\ncsample;40%\n105;;;yes\n");
    auto rows = room.grades();
    CHECK(rows["101"]["score"] == "7.5");
    CHECK(rows["101"]["earned"] == "10");
    CHECK(rows["101"]["notes"] == "private remark");
    CHECK_THAT(room.text("feedback/101.html"), !has_text("private remark"));
    CHECK(rows["102"]["score"] == "4.5");
    CHECK(rows["102"]["penalty"] == "1.5");
    CHECK(rows["103"]["late"] == "extended");
    auto upload = rows_by(room.out("upload.csv"), "ID");
    for (const auto& [id, grade] :
         Files{{"101", "9.38"}, {"102", "5.63"}, {"103", "5.00"}, {"104", "5.00"}, {"105", "EX"}}) {
        CHECK(upload[id]["Lab 1 (501)"] == grade);
    }
    room.request.overrides = "";
    room.seed = 8;
    CHECK(room.grades() == rows);
    room.overrides("id\n");
    room.request.late_penalty = "7";
    rows = room.grades();
    CHECK(rows["101"]["score"] == "10");
    CHECK(rows["102"]["score"] == "0");
}

TEST_CASE("a decision that would be lost or misread stops the run") {
    CanvasClass room;
    for (const auto& [csv, why] :
         Files{{"id,score\n999,3", "overrides.csv:2: no student has the id '999'"},
               {"id,scroe\n101,3", "'scroe', is unknown"},
               {"id,score,note\n101,7,5", "write 7.5"},
               {"id,score\n101,75", "from 0 to 10"},
               {"id,score\n101,nan", "from 0 to 10"},
               {"id,score\n101,3\naexample,4", "already has a row"},
               {"id,score,excused\n101,3,yes", "both excused"},
               {"id,extension\n101,03/02/2030", "the extension is"},
               {"id,submission\n105,999", "no submission '999'"}}) {
        room.overrides(csv);
        CHECK_THROWS_WITH(room.grade(), has_text(why));
    }
}

TEST_CASE("Canvas: groups, excused students, strangers and anonymous work") {
    CanvasClass room;
    room.download(zip_of({{"all/team7_101_1_orbit.cpp", ten},
                          {"all/samplecasey_104_2_orbit.cpp", ten},
                          {"all/dropped_300_3_orbit.cpp", six}}));
    room.roster(replace_all(canvas_roster, "9.00", "EX"));
    room.overrides("id,submission\n102,101\n");
    auto rows = room.grades();
    CHECK_THAT(rows["101"]["notes"], has_text("If that is a group"));
    CHECK(rows["102"]["score"] == "10");
    CHECK(rows["104"]["status"] == "excused");
    CHECK_THAT(rows["300"]["notes"], has_text("Not matched"));
    const auto upload = rows_by(room.out("upload.csv"), "ID");
    CHECK(upload.size() == 3);
    CHECK((upload.contains("101") && upload.contains("102")));

    Classroom blind;
    blind.hand_in({{"LATE_anon_x7Kp2_9001_orbit.cpp", six}, {"anon_00101_9002_orbit.cpp", four}});
    CHECK(blind.grades().at("x7Kp2")["late"] == "yes");
    blind.roster(replace_all(canvas_roster, "Quiz (500)", "Notes"));
    CHECK_THROWS_WITH(blind.grade(), has_text("Anonymous"));
}

TEST_CASE("Moodle: every form of download, and a worksheet with only its grades changed") {
    const std::string joint = GENERATE("/", "_/", "_");
    const auto entry = [&](const std::string& who) {
        return who + "_assignsubmission_file" + joint;
    };
    Classroom room;
    room.download(zip_of({{entry("Alex Example_301") + "orbit.cpp", ten},
                          {entry("Alex Example_302") + "orbit.cpp", six},
                          {entry("Zoë Müster_303") + "orbit.cpp", four},
                          {"Alex Example_301_assignsubmission_onlinetext/onlinetext.html", ""}}));
    const std::string first =
        "Participant 301,Alex Example,Submitted for grading,,#,20.00,Yes,\"Friday, 1 "
        "February\",\"- good,\nthanks\"\n";
    const std::string second =
        "Participant 302,Alex Example,Submitted for grading - 2 days 3 hours "
        "late,,#,20.00,Yes,-,\n";
    room.roster(moodle_header + replace_all(first + second, "#", "") +
                "Participant 303,Zoë Müster,Draft (not submitted),,,20.00,No,-,\n"
                "Participant 304,Drew Sample,No submission,,5.00,20.00,Yes,-,\n"
                "Participant 305,Emery Sample,Submitted for grading,,,20.00,Yes,-,\n");
    room.request.late_penalty = "1";
    room.overrides("id,extension\n302,2 days\n");
    auto rows = room.grades();
    CHECK(room.text("upload.csv") ==
          moodle_header + replace_all(first, "#", "20.00") + replace_all(second, "#", "10.00"));
    CHECK(rows["302"]["late"] == "3 h 0 min");
    CHECK_THAT(rows["303"]["notes"], has_text("draft") && has_text("cannot be changed"));
    CHECK(rows["304"]["status"] == "not_submitted");
    CHECK(rows["305"]["status"] == "no_file");
    CHECK_THAT(room.printed, has_text("305 Emery Sample: Moodle says that this was submitted"));
    CHECK(unzipped(room.out("feedback.zip")).at(entry("Zoë Müster_303") + "feedback.html") ==
          room.text("feedback/303.html"));
}

TEST_CASE("Moodle: a group's number is never taken for a participant's") {
    Classroom room;
    room.hand_in({{"Team Red_17_assignsubmission_file/orbit.cpp", ten},
                  {"Team Gone_18_assignsubmission_file/orbit.cpp", six},
                  {"Default group_assignsubmission_file/orbit.cpp", four}});
    room.roster(moodle_header +
                "Participant 17,Alex Example,,Default group,,10,Yes,-,\nParticipant 18,Blair "
                "Sample,,Team Blue,,10,Yes,-,\n"
                "Participant 19,Casey Sample,,Team Red,,10,Yes,-,\nParticipant 20,Drew "
                "Sample,,Team Red,,10,Yes,-,\n");
    room.overrides("id,score\n19,3\n");
    auto rows = room.grades();
    CHECK(rows["17"]["score"] == "4");
    CHECK(rows["18"]["status"] == "not_submitted");
    CHECK(rows["18 (2)"]["name"] == "Team Gone");
    CHECK(rows["19"]["score"] == "3");
    CHECK(rows["20"]["score"] == "10");
    const std::string shared =
        unzipped(room.out("feedback.zip")).at("Team Red_17_assignsubmission_file/feedback.html");
    CHECK_THAT(shared, has_text("<h1>Team Red</h1>") && !has_text("instructor set"));
}

TEST_CASE("Gradescope: a row for each submitter, late by the export's own times") {
    CanvasClass room;
    const std::string metadata = R"(---
submission_1:
  :submitters:
  - :name: Alex Example
    :sid: '123'
    :email: alex@example.edu
  - :name: Zoë Müster
    :sid:
    :email: Zoe@example.edu
  :results:
    output: |
      submission_9:
        :created_at: 2031-01-01 00:00:00 Z
    tests: [{name: drift, sid: S5}]
  :created_at: &when 2030-02-01 17:30:00.000000000 -08:00
  :history:
  - :created_at: 2030-01-01 18:00:00.000000000 -08:00
submission_2:
  :submitters: [{":name": Casey Sample, ":sid": S4}]
  :created_at: 2030-02-01 23:59:30 Z
submission_3:
  :submitters:
  :created_at: *when
submission_4:
  :submitters: [{":name": Somebody Else, ":sid": 105}]
)";
    Files sent = {{"export/submission_metadata.yml", metadata},
                  {"export/submission_1/orbit.cpp", ten},
                  {"export/submission_2/orbit.cpp", six},
                  {"export/submission_3/orbit.cpp", four}};
    room.download(zip_of(sent));
    room.request.late_penalty = "2";
    CHECK_THROWS_WITH(room.grade(), has_text("needs --due"));
    room.request.due = "2030-02-01 23:59 +00:00";
    room.overrides("id,extension\nS3,2030-02-02T02:00Z\n");
    auto rows = room.grades();
    CHECK(rows["123"]["late"] == "1 h 31 min");
    CHECK(rows["123"]["score"] == "8");
    CHECK(rows["Zoe@example.edu"]["score"] == "10");
    CHECK(rows["S4"]["score"] == "6");
    CHECK(rows["submission_3"]["score"] == "2");
    CHECK(rows["105"]["status"] == "not_submitted");
    CHECK(rows["105 (2)"]["status"] == "no_file");
    CHECK(rows_by(room.out("upload.csv"), "ID")["101"]["Lab 1 (501)"] == "10.00");

    sent[0].second = "a:\n b: [c\n";
    room.download(zip_of(sent));
    CHECK_THROWS_WITH(room.grade(), has_text("submission_metadata.yml is damaged at line"));
}

TEST_CASE("a plain folder meets a roster by id, login or a name that only one student has") {
    CanvasClass room;
    room.download(zip_of({{"aexample2.zip", zip_of({{"orbit.cpp", six}})},
                          {"Alex Example/orbit.cpp", ten},
                          {"Drew Sample/orbit.cpp", ten},
                          {"zoe/orbit.cpp", four},
                          {"S3/orbit.cpp", ten}}));
    auto rows = room.grades();
    CHECK(rows["103"]["status"] == "ambiguous");
    auto upload = rows_by(room.out("upload.csv"), "ID");
    CHECK(upload.size() == 3);
    CHECK(upload["102"]["Lab 1 (501)"] == "7.50");
    CHECK(upload["105"]["Lab 1 (501)"] == "12.50");
    room.overrides("id,submission\n103,zoe\n101,Alex Example\n");
    room.grades();
    upload = rows_by(room.out("upload.csv"), "ID");
    CHECK(upload["103"]["Lab 1 (501)"] == "5.00");
    CHECK(upload["101"]["Lab 1 (501)"] == "12.50");
}

}  // namespace motes::grading::testing
