#include "tests/support/suite.h"
#include "tests/ui/files/reading.h"
#include "ui/files/plane_scene.h"

#include <QRegularExpression>

namespace planelab {

using testing::readingOf;

class TableRolesTest : public QObject {
    Q_OBJECT

    /// Sixty rows. Each word of `pattern` is a column: R a real, N a count from 1, I a long id, A an age,
    /// S a name, or else values between slashes, which take turns.
    static QByteArray tableOf(const QString& header, const QString& pattern) {
        Random random(1);
        QStringList lines{header};
        for (int row = 0; row < 60; ++row) {
            QStringList cells;
            for (const QString& kind : pattern.split(' ')) {
                const QStringList values = kind.split('/');
                cells << (kind == "R"   ? QString::number(random.normal())
                          : kind == "N" ? QString::number(row + 1)
                          : kind == "I" ? QString::number(800'000 + random.below(9'000'000))
                          : kind == "A" ? QString::number(18 + random.below(40))
                          : kind == "S" ? "name" + QString::number(row)
                                        : values[row % values.size()]);
            }
            lines << cells.join(',');
        }
        return lines.join('\n').toUtf8();
    }

private slots:
    void infersRoles_data() {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* name, const QString& header, const QString& pattern,
                            const QString& expected) {
            QTest::newRow(name) << tableOf(header, pattern) << expected;
        };
        add("named id", "编号,甲,乙,好", "N R R 否/是", "甲 乙 → 好: 是 否");
        add("id, sex and age", "User ID,Gender,Age,Pay,Bought", "I m/f A R 0/1", "Age Pay → Bought: 1 0");
        add("the same, reversed", "Bought,Pay,Age,Gender,UserId", "0/1 R A m/f I", "Pay Age → Bought: 1 0");
        add("unnamed count", "", "N R R 2/4", "# # → #: 4 2");
        add("unnamed long id, label second", "", "I M/B R R", "# # → #: M B");
        add("years as names", "2019,2020,ok", "R R no/yes", "2019 2020 → ok: yes no");
        add("labels that start like comments", "k,u,v", "#ff0000/#00ff00 R R", "u v → k: #ff0000 #00ff00");
        add("shuffled row names from R", "X,u,v,k", "I R R a/b", "u v → k: a b");
        add("row names", "name,u,v,k", "S R R a/b", "u v → k: a b");
        add("a count that is a feature", "x1,x2,x3,k", "N R R a/b", "x1 x2 x3 → k: a b");
        add("label first, year last", "kind,u,v,sex,year", "p/q/r R R m/f 2007/2008",
            "u v year → kind: p q r");
        add("label by name", "u,Survived,grade,port", "R 0/1 1/2/3 S/C", "u grade → Survived: 1 0");
        add("y is a feature", "x,y,z", "R 0/1 a/b", "x y → z: a b");
        add("y is the label", "y,u,v", "-1/1 R 0/1", "u v → y: 1 -1");
        add("verdict first, rating last", "admit,u,v,rank", "0/1 R R 1/2/3/4", "u v rank → admit: 1 0");
        add("words first, flag last", "smoker,u,v,ill", "yes/no R R 0/1", "u v → ill: 1 0");
        add("flag first, words last", "f,u,v,k", "0/1 R R g/b", "f u v → k: g b");
        add("words first, ratings after", "k,u,v", "L/R 1/2/3 3/2/1", "u v → k: L R");
        add("sex alone", "sex,u,v", "m/f R R", "u v → sex: m f");
        add("label in the middle", "u,k,v", "R a/b R", "u v → k: a b");
        add("constant note last", "u,v,k,origin", "R R a/b lab", "u v → k: a b");
        add("one class", "u,v,k", "R R 1", "u v → k: 1");
        add("spellings of numbers", "u,v,k", "R R -1/1/+1/1.0/-1.0", "u v → k: 1 -1");
        add("spellings of words", "u,v,k", "R R No/Yes/yes/YES./no", "u v → k: Yes No");
        add("signs", "u,v,k", "R R -/+", "u v → k: + -");
        add("initials", "u,v,k", "R R N/Y", "u v → k: Y N");
        add("two in the middle", "u,p,q,v", "R a/b c/d R", "file: Either “p” or “q” could be the label.");
    }

    void infersRoles() {
        QFETCH(QByteArray, table);
        QTEST(readingOf(table, {}, false).replace(QRegularExpression("column \\d"), "#"), "expected");
    }

    void aTruthTableEndsInItsLabel() {
        QCOMPARE(readingOf("a,b,c\n0,0,0\n0,1,1\n1,0,1\n1,1,0\n", {}, false), "a b → c: 1 0");
        QCOMPARE(readingOf("3 3 1\n4 3 1\n1 1 -1\n", {}, false), "column 1 column 2 → column 3: 1 -1");
    }

    void saysWhenAnotherColumnCouldBeTheLabel() {
        const Import import = *importBytes(tableOf("p,u,v,q", "a/b R R c/d"));
        QCOMPARE(FileError{import.notes.at(0)}.describe("f"),
                 "f: “q” is taken as the label, but “p” could be too.");
    }

    void followsTheUsersChoices() {
        const QByteArray table = tableOf("id,u,v,w,k,j", "N R R R a/b/c 0/1");
        const Import import =
            *importBytes(table, {.label = "5", .features = {"W", "1"}, .positive = "c", .negative = "b"});
        QCOMPARE(import.data.featureNames, (std::vector<std::string>{"id", "u", "v", "w", "j"}));
        QCOMPARE(import.data.classNames, (std::vector<std::string>{"c", "a", "b"}));
        QVERIFY(import.task == (Task{.features = {3, 0}, .positive = 0, .negative = 2}));
        QCOMPARE(usageOf(import.data, import.task).classSizes, (std::vector<Index>{20, 0, 20}));
        for (const ImportOptions& wrong : {ImportOptions{.label = "7"},
                                           {.features = {"j"}},
                                           {.positive = "2"},
                                           {.positive = "1", .negative = "1.0"},
                                           {.sheet = "one"}}) {
            QCOMPARE(importBytes(table, wrong).error().remedy, Remedy::OtherRequest);
        }
    }

    void onlyColumnsInUseSkipRows() {
        const QByteArray table = "u,v,w,k\n1.5,2,NA,a\n2.5,3,oops,b\n3.5,,5.5,a\n4.5,5,6.5,\n5.5,6,7.5,b\n";
        const Import import = *importBytes(table, {.twoFeatures = true});
        QCOMPARE(import.unlabelled, 1);
        QCOMPARE(usageOf(import.data, import.task).points, 3);
        QCOMPARE(usageOf(import.data, import.task).incomplete, 1);
        QCOMPARE(importBytes(table).error().line, 3);
    }

    void matchesNewPointsByNameOrPlace() {
        const auto match = [](const QByteArray& text) {
            return matchingFeatures(*surveyBytes(text, {}), {"u", "v"});
        };
        QVERIFY(*match("V,k,u\n1,a,2\n") == (Matrix{{2, 1}}));
        QVERIFY(*match("1,2\n3,4\n") == (Matrix{{1, 2}, {3, 4}}));
        QVERIFY(!match("p,q\n1,2\n"));
    }

    void manyClassesFitThePlaneWithTheSameTask() {
        Import import =
            *importBytes(tableOf("u,v,w,k", "R R R a/b/c/d/e/f/g/h/h/h"), {.positive = "g", .negative = "f"});
        const Scene wide{.data = std::make_shared<const Dataset>(import.data), .task = import.task};
        std::vector<Failure> notes;
        const Scene plane = *fitToPlane(wide, notes);
        QCOMPARE(plane.data->classNames, (std::vector<std::string>{"g", "f", "h", "a", "b", "(others)"}));
        QCOMPARE(plane.task.features, (std::vector<Index>{0, 1}));
        QCOMPARE(splitDataset(*plane.data, plane.task, 1).training.rows,
                 splitDataset(*wide.data, wide.task, 1).training.rows);
        QCOMPARE(notes.size(), 2U);
    }
};

PLANELAB_SUITE(TableRolesTest)

} // namespace planelab

#include "table_roles_test.moc"
