<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AllClassesPresenter</name>
    <message>
        <source>One against the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each class has one plane that hugs it. The nearest plane wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each class has a model of its own. The highest score wins.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Name its encoding, as in --encoding GB18030.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose with --decimal point or --decimal comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the label with --label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the columns with --features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 See --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no command, and only one file can be read, so “%2” is one too many. See --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 must be one of %3, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 cannot be combined with --%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say how a file is read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the lessons, or write one as a handout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language of the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets each of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is no setting of the model %2. It belongs to --model %3, for one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 has no effect under the other settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second model, on the same points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides every random choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state after this many updates, not the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a figure or an animation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON, at full precision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--label applies to tables alone, and %1 is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is the positive class. Name another with --positive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column of classes: its name, or its number from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns to learn from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The positive class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The negative class; by default all the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For text that is not UTF-8, such as GB18030.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decimal mark, where the file leaves it in doubt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet of a workbook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of FILE: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preset&apos;s size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preset&apos;s noise, from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train each class against the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part of each class that training never sees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the points and settings as a scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plane has two axes, so --features must name two columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name either a file or a --preset. See --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--points and --noise apply to a --preset alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists and is no scene, so --save leaves it alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add each point&apos;s prediction and multipliers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the state after each update.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classify the points of another table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train a model, and print the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trace would hold more than %1 numbers. Shorten it with --max-steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-validate on this many stratified folds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the settings that no flag fixes by cross-validation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display for the window. The other commands need none; see --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the window, on a table or a scene.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>The work was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On these %1 points the kernel matrix has a rank above %2, which would take too much memory. Use a smaller γ, a lower degree or fewer points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values are too large or too small to compute with. Standardise the features first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no points to learn from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the points are in one class, so there is nothing to separate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be one of %3, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must list at most %5 numbers from %3 to %4, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must list numbers from %3 to %4, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number from %3 to %4, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a number from %3 to %4, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DataForm</name>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the dataset again with this many points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More noise scatters the points further from their shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another seed draws other points of the same shape.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DerivationPanel</name>
    <message>
        <source>Stage of the derivation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous stage (Shift+D)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next stage (D)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which stage the Derivation tab shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EditActions</name>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the selected points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip the selected points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spray points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip the class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan the view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probe a place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class of new points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add points of %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a class</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Evaluation</name>
    <message>
        <source>Cross-validation needs two classes with at least two points each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of folds must be from 2 to the number of points, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nested cross-validation needs more points: every fold must leave two of each class for tuning.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>There is not enough memory for an animation of this size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frames need a new or empty folder, so that they replace nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder cannot be made: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frames cannot be moved into this folder.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExportDialogs</name>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>CSV table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markdown table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LaTeX table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LaTeX source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training run as an animation…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table of updates…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas as LaTeX…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trained model as JSON…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the formulas as LaTeX</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>This is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file nests deeper than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(others)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plane needs two features, and there is only one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plane shows two features, so the model is trained on “%1” and “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plane shows up to %1 classes, so the smallest of these %2 are shown as one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a known setting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a pair of numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point %1 must list its features, which number %2, and then its class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class of point %1 must be a whole number from 0 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id of point %1 must be a whole number from %2 to 2000000000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no model “%2”, which “%1” names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no preset “%2”, which “%1” names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must list from %2 to %3 names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must list some of the features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must differ from the positive class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must lie above the lower corner on both axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scene is of version %1, and needs a newer Planelab. This one reads up to version %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene is cut short, or its settings exceed the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene is damaged or cut short: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is JSON, but no scene: it lacks the version “planelab”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column “%1”. The columns are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no class “%1”. The classes are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ARFF header is not followed by @data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row is not of the form {index value, index value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quotation mark opens here and never closes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no encoding named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is not in the encoding %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not text in the encoding %1: it is full of zero bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an old or password-protected Office file. Save it as xlsx or CSV first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is compressed. Unpack it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is neither delimited text nor an xlsx, LIBSVM or ARFF file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a workbook has sheets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column “%1” does not hold numbers, so it cannot be a feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is taken as the label, but “%2” could be too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column “%1” cannot be both the label and a feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plane needs two columns of numbers besides the label “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column of numbers besides the label “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label “%1” has no values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label “%1” has more classes than the limit of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class “%1” cannot be both positive and negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every row lacks a value in one of the columns in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines that are not data: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns of ids or text, which are not features: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns in which unreadable cells count as missing: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spellings taken as one class: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet that was read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column “%1”. The model needs these: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row holds numbers, so there are no points to read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of cells in this row is %1, but should be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no rows to read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not of the form index:value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column looks like a label, with a few values that repeat. The columns are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either “%1” or “%2” could be the label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index of the value “%1” is repeated or out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in “%2” is %3 if the decimal mark is a point, and %4 if it is a comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in “%2” is too large to compute with. The limit is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in “%2” is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells hold more text than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more columns than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more points than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more cells than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a sound xlsx workbook: “%1” is missing or damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook unzips to more than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HelpActions</name>
    <message>
        <source>Add a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click, or tap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a point of the other class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select several points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift and drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl and drag, or two fingers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel, or pinch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Planelab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A visualizer for teaching linear classifiers: the perceptron, the logistic neuron, small networks, the SVM and the twin SVM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty. Built with Qt %1, Eigen and QCustomPlot.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LessonActions</name>
    <message>
        <source>Open a lesson…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore this slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a new lesson with this scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add this scene as a slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add as a new slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put this scene on the slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update this slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the slides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the slide earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the slide later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring back a removed or updated slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the lesson as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a PDF handout…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the lesson, and go back to my scene</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LessonFlags</name>
    <message>
        <source>In place of FILE: a lesson&apos;s id or number, as “planelab lessons” lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson&apos;s slide, from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--slide applies to a lesson alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson brings its own points, so name no other file or preset.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>“%1” is longer than the limit of %2 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson is damaged or cut short: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is no lesson: it lacks the version “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lesson needs a newer Planelab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson has no slides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson may not be larger than %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson holds at most %1 slides, and %2 coordinates in all.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LessonsCommand</name>
    <message>
        <source>A handout needs a lesson&apos;s file or --lesson, and --handout OUT.pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the lesson as a PDF.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Logistic</name>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newton&apos;s method needs a handful of steps. Gradient descent needs many, on all the points or on one at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch descent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stochastic descent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate η</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far a step goes against the gradient. Automatic is a safe rate for the data&apos;s scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where training gives up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logistic neuron</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MarginText</name>
    <message>
        <source>residual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>primal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two have met, which proves the optimum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The optimum lies between the two. The steps raise the dual until they meet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every multiplier is 0, so w = 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best solution found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver could not prove that this is the optimum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A jump to the exact solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exact solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jump to exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exact</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Margins</name>
    <message>
        <source>Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kernel lets the boundary curve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RBF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel scale γ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A larger γ bends the boundary more tightly. Automatic is 1 over the sum of the features’ variances.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest power in the polynomial. 2 draws conics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the steps need more than this, the last one jumps to the exact solution. Automatic allows fewer on large data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Primal objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dual objective</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Moment</name>
    <message>
        <source>the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>class %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>weights must list %1 numbers for these layers, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of units in each hidden layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How a hidden unit responds to its sum. A step has no slope to learn from, so its weights are set by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tanh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ReLU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer by layer and unit by unit: the unit&apos;s weights, then b = −θ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate η</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far an update goes against the gradient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much training one step of the timeline covers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many points share one update. More give a smoother path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What backpropagation lowers. Many exercises use the squared error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where training gives up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neural network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hidden must list at least one layer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Neuron</name>
    <message>
        <source>The extra input %1 needs two features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A neuron cannot take inputs beyond ±1e100. Rescale the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feeds this product in as well, so that even one neuron can draw a curve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra input x₁²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra input x₂²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra input x₁x₂</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2 penalty λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds ½λ‖w‖² to the loss, which keeps the weights small and the boundary soft.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts from this line: one weight a feature, then b = −θ, and optionally the weights of x₁², x₂² and x₁x₂.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weights must list %1 numbers, one a feature and then b, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Perceptron</name>
    <message>
        <source>Learning rate η</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far one update moves the weights. From a zero start it only scales them, and the lines stay the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How labels and the threshold are written. A positive point on the line is a mistake only with signed labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 and 1, with θ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−1 and +1, with b</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which misclassified point each update uses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights before the first update.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most updates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where training gives up. Automatic is 1,000 if no line separates the classes, and far more if one does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picked points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points of the first updates, counted from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perceptron</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick %1 names point %2, which is not a training point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick %1 names point %2, which is not misclassified at that turn.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PerceptronPresenter</name>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arrow along w, into the positive side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tints each side in its class&apos;s colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last few lines, fading with age.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here w = 0, so there is no line: every point has the same score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlanePicture</name>
    <message>
        <source>held out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>misclassified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy: %1, held out %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit time: %1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No points yet. Click to add one class, and right-click to add the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unequal axes: angles are distorted</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PresentingActions</name>
    <message>
        <source>Present full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present the formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present the open tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next stage, step or slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous stage, step or slide</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>Separable blobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlapping blobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrow gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imbalanced classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off-centre cross</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centred cross</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XOR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XOR clouds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NOT x₁</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three textbook points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watermelon 3.0α</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReachActions</name>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next column</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RenderCommand</name>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write: .png, .svg, .pdf, or an animated .gif.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In pixels; by default 1280x720.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the step&apos;s formulas beside the plot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show one of the window&apos;s tabs beside the plot, such as generalisation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make OUT a folder, with a numbered PNG for each step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many steps an animation shows at most; by default 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size takes a width and a height from %1 to %2, as in 1280x720.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the output with -o. It must end in .png, .svg, .pdf or .gif.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 applies to a still figure alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 applies to an animation alone.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReportText</name>
    <message>
        <source>Training points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tuned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown at step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plane %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  objective = %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-validated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best of the grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multipliers of plane %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SceneActions</name>
    <message>
        <source>Pin the result as a ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the ghosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standardise the axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All classes, each against the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the next seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingsActions</name>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of text, lines and markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger text and lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller text and lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset all settings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides the random start, the random order and which points are held out. The same seed replays the same run.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Svm</name>
    <message>
        <source>Penalty C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The price of a point inside the margin. A larger C narrows the margin; inf makes it hard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVM</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SvmPresenter</name>
    <message>
        <source>Regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tints each side in its class’s colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The band between f = −1 and f = +1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far each point falls short of its edge of the band.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Support vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks the points whose multiplier is above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multipliers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVM, C = %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Support vectors: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One QP, of %1 variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These classes cannot be separated, so no hard margin exists. This is the soft margin with C = %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tilt pays for itself on these points. The optimum is w = 0, and there is no boundary to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far w = 0, so there is no boundary yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SvmText</name>
    <message>
        <source>Step %1: the pair %2 and %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clipped to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second follows the first, so that Σαy stays 0. E is f(x) − y, and κ is the pair’s squared distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The probe at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign of f decides: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One plane lies between the classes, whose labels y are +1 and −1. The band around it is 2 / ‖w‖ wide, so a short w is a wide band.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s.t.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point inside the band, or on the wrong side, pays its slack q at the price C.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a hard margin no point may enter the band.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every point has a multiplier, so there are %1 variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points with α above 0, the support vectors, make up w:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point outside the band has α = 0:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point with slack has α = C:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No hard margin exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points outside the band, with α = 0: %1. On its edge, with 0 &lt; α &lt; C: %2. With α = C: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The primal problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dual problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The KKT conditions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ToolStrip</name>
    <message>
        <source>Dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Move points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spray points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip the class</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TrainingRun</name>
    <message>
        <source>--tune works on two classes. Choose them with --positive, and leave out --all-classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model %1 has no setting left for --tune to vary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps belong to one two-class problem. Choose it with --positive, and leave out --all-classes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Twin</name>
    <message>
        <source>Penalty c₁</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How hard plane 1 pushes the negative class away, rather than staying close to its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penalty c₂</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How hard plane 2 pushes the positive class away, rather than staying close to its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ridge λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps w and b small. Automatic is 0, or 0.01 with a kernel, which always has at least 0.000001.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the nearer plane is chosen: by |f| / ‖w‖, or by |f| alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perpendicular</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twin SVM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least squares twin SVM</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TwinDerivation</name>
    <message>
        <source>The rows of A are the %1 points of %2. The rows of B are the %3 points of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a kernel, K(A, C) takes the place of A and K(B, C) that of B, where C holds all the points. So w has one entry for each point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column of ones, e, carries b:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stages that follow derive plane %1. The Focus setting chooses the plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plane %1 stays close to %2, and keeps %3 at a value of 1 or more to one side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point that falls short of the dashed line pays its slack q, at the price c.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same problem, point by point:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the other class is constrained, so this problem has %1 constraints with a multiplier. An SVM would have %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each constraint joins the objective, with a multiplier that is never negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first multiplier of a point is the force with which it pushes the plane away. The points that push are the support vectors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L is flat along w, along b and along q:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first two are one equation, and the third bounds the multipliers:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The constraints hold:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L is stationary:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point beyond the dashed line does not push, and one with slack pushes with all of c:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Putting the plane back into L leaves only the multipliers:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The multipliers give the plane back:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other class is now drawn to the dashed line from both sides, and its errors are squared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no constraints left, a gradient of 0 is one linear system:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point takes the class of the plane with the smaller raw value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point takes the class of the nearer plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without the division the boundary leans towards the plane with the longer w.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two lines are equally near on both of their angle bisectors, so both are boundary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press P and drag the probe to measure any place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s.t.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This class is too small or too straight for that matrix to have an inverse. The plane is the limit as a ridge λ shrinks to 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decision rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The primal problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The primal as sums</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Lagrangian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stationarity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The KKT conditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dual problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plane</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TwinDrawing</name>
    <message>
        <source>boundary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>residual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both classes have the same centre, so no tilt gains anything. The optimum is w = 0, and there are no planes to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each class lies all round the other, so at this c the optimum is w = 0 for both planes. Try a smaller c.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plane %1 has vanished: the other class lies all round its own, so the optimum is w = 0. Try a smaller c.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every multiplier is still 0, so w = 0 and there are no planes yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The multipliers of plane %1 are still 0, so it has not appeared yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two planes coincide, so every place is a tie, and a tie goes to the positive class.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TwinPresenter</name>
    <message>
        <source>Focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows one plane’s problem alone: the residuals of its own class and the slacks of the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both planes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plane 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plane 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where both planes are equally near, with the regions tinted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>f₁ = −1, f₂ = +1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dashed line that each plane wants the other class to be beyond.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Support vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks the points whose multiplier is above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Primal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>twin, c₁ = %1, c₂ = %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Support vectors: every point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No QP: two linear systems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Support vectors: %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two QPs, of %1 and %2 variables</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TwinText</name>
    <message>
        <source>Step %1: %2 pushes plane %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clipped to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 1, the residuals and the slacks are values of %1, not distances.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 1, the residuals and the slacks are values of %1, not distances. Here a value of 1 is a distance of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The probe at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie goes to the positive class: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plane %1 has the smaller raw value: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plane %1 is nearer: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plane %1 hugs %2:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Q is the matrix of the dual problem.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cost is the residuals of the plane’s own class plus the slacks of the other. Point at a term to see them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ViewActions</name>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scrub forwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scrub back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal scale on both axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>planelab::CaptionBar</name>
    <message>
        <source>Step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>planelab::ChartPanel</name>
    <message>
        <source>Chart of the training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>planelab::ConfusionView</name>
    <message>
        <source>Confusion matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 predicted as %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actual</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>planelab::DataForm</name>
    <message>
        <source>All classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trains each class against the rest, and gives each place to the class that claims it most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class that the model learns to tell from the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One other class, or all the others together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column that is drawn along this axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rest</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>planelab::ExplanationView</name>
    <message>
        <source>Copy as LaTeX</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>planelab::FigureDialog</name>
    <message>
        <source>Show the step&apos;s formulas beside the plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the training run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder of numbered PNG frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A longer run skips steps, more and more towards its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most steps shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharp slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4:3 slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>planelab::GeneralisationPanel</name>
    <message>
        <source>Generalisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adopt a cell of the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of each class that training never sees. These points are drawn hollow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The training points are dealt into this many parts, and each is predicted from the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the held-out share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The accuracy at this step on the points that the model learns from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The accuracy at this step on the hollow points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-validated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The accuracy when each fold is predicted by a model trained on the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adopts the settings with the best cross-validated accuracy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-validated accuracy (%) of %1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-validated accuracy (%). Click a cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1-fold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tuned: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best: %1 at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold by fold: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expect %1 on new points: that is the nested score, whose test folds had no say in the tuning.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>planelab::HandoutJob</name>
    <message>
        <source>Answers</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>planelab::Inspector</name>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a trained model.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>planelab::LessonEditor</name>
    <message>
        <source>Slides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often Page Down moves along the timeline before the next slide. It starts from the step at which the slide was added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps in each move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hides each result until the class has guessed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows this step&apos;s formulas beside the plot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the slide&apos;s open tab beside the plot.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>planelab::LessonFiles</name>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF handout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to the lesson “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved slides would not survive a crash. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>planelab::LessonRun</name>
    <message>
        <source>Restore this slide</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>planelab::MainWindow</name>
    <message>
        <source>Click to add a point, or right-click for the other class. Space plays the training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>planelab::MapView</name>
    <message>
        <source>auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map of cross-validated accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No result</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>planelab::ParameterForm</name>
    <message>
        <source>auto</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>planelab::PlaneArea</name>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>planelab::PlaneView</name>
    <message>
        <source>The plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plane of the compared model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>planelab::PointsPanel</name>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A coordinate must be a number such as -1.5, at most %1 in size, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class must be one of %1, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table of points</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>planelab::Prediction</name>
    <message>
        <source>guess</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>planelab::PredictionPanel</name>
    <message>
        <source>Predict step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step uses this positive point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step uses this negative point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the line to where you expect it, or type the new weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How will the boundary move?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer has w = 0, so there is no line at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guess has w = 0, which is no line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right line, with its weights at another scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guess is parallel to the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guess is turned %1° from the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your guess at %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>planelab::Sidebar</name>
    <message>
        <source>Change the seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>planelab::StepsPanel</name>
    <message>
        <source>Table of updates</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>planelab::Timeline</name>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to go to any step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps a second while playing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 misclassified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>planelab::Workspace</name>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
