<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Adaline</name>
    <message>
        <source>Adaline</source>
        <translation>Adaline</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>One point at a time, the line keeps jittering round the best one. On all the points at once, it settles there.</source>
        <translation>逐点更新时，直线在最优位置附近不停抖动；用全部样本更新时，它会稳定在那里。</translation>
    </message>
    <message>
        <source>One point</source>
        <translation>逐点</translation>
    </message>
    <message>
        <source>All points</source>
        <translation>全部样本</translation>
    </message>
</context>
<context>
    <name>AdalinePresenter</name>
    <message>
        <source>Targets z = ±1</source>
        <translation>目标 z = ±1</translation>
    </message>
    <message>
        <source>Each class is pulled towards its own line, even from beyond it.</source>
        <translation>每一类都被拉向自己的那条线，越过了也会被拉回来。</translation>
    </message>
    <message>
        <source>Least squares</source>
        <translation>最小二乘解</translation>
    </message>
    <message>
        <source>The boundary with the lowest loss, which the steps head for.</source>
        <translation>损失最小的分界线，各步更新都朝它靠近。</translation>
    </message>
    <message>
        <source>least squares</source>
        <translation>最小二乘解</translation>
    </message>
    <message>
        <source>Unlike the perceptron, it learns from z itself, so even a point on its own side moves the line.</source>
        <translation>与感知机不同，它直接根据 z 学习，所以分类正确的点也会移动直线。</translation>
    </message>
</context>
<context>
    <name>AllClassesPresenter</name>
    <message>
        <source>One against the rest</source>
        <translation>一对其余</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Choose with --decimal point or --decimal comma.</source>
        <translation>请用 --decimal point 或 --decimal comma 指定。</translation>
    </message>
    <message>
        <source>Name the label with --label.</source>
        <translation>请用 --label 指定标签列。</translation>
    </message>
    <message>
        <source>Choose the columns with --features.</source>
        <translation>请用 --features 选择特征列。</translation>
    </message>
    <message>
        <source>%1 See --help.</source>
        <translation>%1 参见 --help。</translation>
    </message>
    <message>
        <source>“%1” is no command, and only one file can be read, so “%2” is one too many. See --help.</source>
        <translation>“%1”不是命令，而一次只能读取一个文件，所以“%2”是多余的。参见 --help。</translation>
    </message>
    <message>
        <source>--%1 must be one of %3, not “%2”.</source>
        <translation>--%1 必须是 %3 之一，不能是“%2”。</translation>
    </message>
    <message>
        <source>--%1 cannot be combined with --%2.</source>
        <translation>--%1 不能与 --%2 同时使用。</translation>
    </message>
    <message>
        <source>The result could not be written.</source>
        <translation>无法输出结果。</translation>
    </message>
    <message>
        <source>Say how a file is read.</source>
        <translation>说明文件是如何读取的。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>List the lessons, or write one as a handout.</source>
        <translation>列出课程，或把一门课程导出为讲义。</translation>
    </message>
    <message>
        <source>General</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>The language of the text.</source>
        <translation>文字所用的语言。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Sets each of %1.</source>
        <translation>同时设置 %1。</translation>
    </message>
    <message>
        <source>--%1 is no setting of the model %2. It belongs to --model %3, for one.</source>
        <translation>--%1 不是模型 %2 的参数。它适用于 --model %3 等模型。</translation>
    </message>
    <message>
        <source>--%1 has no effect under the other settings.</source>
        <translation>在其他参数的当前取值下，--%1 不起作用。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>可选值：%1。</translation>
    </message>
    <message>
        <source>A second model, on the same points.</source>
        <translation>在同一批样本上对比的第二个模型。</translation>
    </message>
    <message>
        <source>Decides every random choice.</source>
        <translation>决定所有的随机选择。</translation>
    </message>
    <message>
        <source>The state after this many updates, not the last.</source>
        <translation>取更新这么多次之后的状态，而不是最终状态。</translation>
    </message>
    <message>
        <source>Write a figure or an animation.</source>
        <translation>导出图片或动画。</translation>
    </message>
    <message>
        <source>Print JSON, at full precision.</source>
        <translation>以完整精度输出 JSON。</translation>
    </message>
    <message>
        <source>--label applies to tables alone, and %1 is none.</source>
        <translation>--label 只适用于表格，而 %1 不是表格。</translation>
    </message>
    <message>
        <source>“%1” is the positive class. Name another with --positive.</source>
        <translation>“%1”是正类。请用 --positive 另选一个。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>The column of classes: its name, or its number from 1.</source>
        <translation>类别所在的列：列名，或从 1 开始的列号。</translation>
    </message>
    <message>
        <source>The columns to learn from.</source>
        <translation>用于学习的特征列。</translation>
    </message>
    <message>
        <source>The positive class.</source>
        <translation>正类。</translation>
    </message>
    <message>
        <source>The negative class; by default all the others.</source>
        <translation>负类，默认为其余所有类别。</translation>
    </message>
    <message>
        <source>For text that is not UTF-8, such as GB18030.</source>
        <translation>用于非 UTF-8 的文本，例如 GB18030。</translation>
    </message>
    <message>
        <source>The decimal mark, where the file leaves it in doubt.</source>
        <translation>小数点符号，在文件本身无法确定时使用。</translation>
    </message>
    <message>
        <source>The sheet of a workbook.</source>
        <translation>工作簿中的工作表。</translation>
    </message>
    <message>
        <source>In place of FILE: %1.</source>
        <translation>代替 FILE，可选值：%1。</translation>
    </message>
    <message>
        <source>The preset&apos;s size.</source>
        <translation>预置数据集的样本数。</translation>
    </message>
    <message>
        <source>The preset&apos;s noise, from 0 to 1.</source>
        <translation>预置数据集的噪声，从 0 到 1。</translation>
    </message>
    <message>
        <source>Train each class against the rest.</source>
        <translation>对每一类做“一对其余”训练。</translation>
    </message>
    <message>
        <source>The part of each class that training never sees.</source>
        <translation>每一类中留出、不参与训练的比例。</translation>
    </message>
    <message>
        <source>Write the points and settings as a scene.</source>
        <translation>把样本和参数保存为场景。</translation>
    </message>
    <message>
        <source>The plane has two axes, so --features must name two columns.</source>
        <translation>平面只有两个坐标轴，所以 --features 必须指定两列。</translation>
    </message>
    <message>
        <source>Name either a file or a --preset. See --help.</source>
        <translation>请指定一个文件或一个 --preset，二者取其一。参见 --help。</translation>
    </message>
    <message>
        <source>--points and --noise apply to a --preset alone.</source>
        <translation>--points 和 --noise 只适用于 --preset。</translation>
    </message>
    <message>
        <source>%1 exists and is no scene, so --save leaves it alone.</source>
        <translation>%1 已存在且不是场景文件，--save 不会覆盖它。</translation>
    </message>
    <message>
        <source>Add each point&apos;s prediction and multipliers.</source>
        <translation>附上每个样本的预测结果和乘子。</translation>
    </message>
    <message>
        <source>Add the state after each update.</source>
        <translation>附上每次更新后的状态。</translation>
    </message>
    <message>
        <source>Classify the points of another table.</source>
        <translation>对另一个表格中的样本进行分类。</translation>
    </message>
    <message>
        <source>Train a model, and print the result.</source>
        <translation>训练模型并输出结果。</translation>
    </message>
    <message>
        <source>The trace would hold more than %1 numbers. Shorten it with --max-steps.</source>
        <translation>训练过程将包含超过 %1 个数。请用 --max-steps 缩短。</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Cross-validate on this many stratified folds.</source>
        <translation>做分层交叉验证的折数。</translation>
    </message>
    <message>
        <source>Choose the settings that no flag fixes by cross-validation.</source>
        <translation>用交叉验证选择未经命令行指定的参数。</translation>
    </message>
    <message>
        <source>There is no display for the window. The other commands need none; see --help.</source>
        <translation>没有可用于显示窗口的图形环境。其他命令不需要图形环境，参见 --help。</translation>
    </message>
    <message>
        <source>Open the window, on a table or a scene.</source>
        <translation>打开窗口，可同时打开表格或场景。</translation>
    </message>
    <message>
        <source>--probe takes two numbers, as in --probe 1,-0.5.</source>
        <translation>--probe 需要两个数，例如 --probe 1,-0.5。</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>A display option, such as regions=off. It may be repeated.</source>
        <translation>显示选项，例如 regions=off。可以重复使用。</translation>
    </message>
    <message>
        <source>Put the probe at this place.</source>
        <translation>把探针放在这个位置。</translation>
    </message>
    <message>
        <source>Name its encoding, as in --encoding GB18030 or --encoding UTF-16LE.</source>
        <translation>请指明编码，例如 --encoding GB18030 或 --encoding UTF-16LE。</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>The work was cancelled.</source>
        <translation>操作已取消。</translation>
    </message>
    <message>
        <source>On these %1 points the kernel matrix has a rank above %2, which would take too much memory. Use a smaller γ, a lower degree or fewer points.</source>
        <translation>这 %1 个样本的核矩阵的秩超过 %2，所需内存过多。请减小 γ、降低次数或减少样本。</translation>
    </message>
    <message>
        <source>The values are too large or too small to compute with. Standardise the features first.</source>
        <translation>数值过大或过小，无法计算。请先将特征标准化。</translation>
    </message>
    <message>
        <source>There are no points to learn from.</source>
        <translation>没有可供学习的样本。</translation>
    </message>
    <message>
        <source>All the points are in one class, so there is nothing to separate.</source>
        <translation>所有样本都属于同一类，无从分类。</translation>
    </message>
    <message>
        <source>%1 must be one of %3, not “%2”.</source>
        <translation>%1 必须是 %3 之一，不能是“%2”。</translation>
    </message>
    <message>
        <source>%1 must list at most %5 numbers from %3 to %4, not “%2”.</source>
        <translation>%1 至多列出 %5 个 %3 到 %4 之间的数，不能是“%2”。</translation>
    </message>
    <message>
        <source>%1 must list numbers from %3 to %4, not “%2”.</source>
        <translation>%1 必须列出 %3 到 %4 之间的数，不能是“%2”。</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %3 to %4, not “%2”.</source>
        <translation>%1 必须是 %3 到 %4 之间的整数，不能是“%2”。</translation>
    </message>
    <message>
        <source>%1 must be a number from %3 to %4, not “%2”.</source>
        <translation>%1 必须是 %3 到 %4 之间的数，不能是“%2”。</translation>
    </message>
</context>
<context>
    <name>DataForm</name>
    <message>
        <source>Points</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Makes the dataset again with this many points.</source>
        <translation>按这个样本数重新生成数据集。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>More noise scatters the points further from their shape.</source>
        <translation>噪声越大，样本点偏离原有形状越远。</translation>
    </message>
    <message>
        <source>Data seed</source>
        <translation>数据种子</translation>
    </message>
    <message>
        <source>Another seed draws other points of the same shape.</source>
        <translation>换一个种子，会生成形状相同的另一批样本。</translation>
    </message>
</context>
<context>
    <name>DerivationPanel</name>
    <message>
        <source>Stage of the derivation</source>
        <translation>推导的步骤</translation>
    </message>
    <message>
        <source>Previous stage (Shift+D)</source>
        <translation>上一步推导 (Shift+D)</translation>
    </message>
    <message>
        <source>Next stage (D)</source>
        <translation>下一步推导 (D)</translation>
    </message>
    <message>
        <source>Which stage the Derivation tab shows.</source>
        <translation>“推导”标签页显示哪一步。</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>推导</translation>
    </message>
</context>
<context>
    <name>DescentPresenter</name>
    <message>
        <source>Converged: the loss is at its minimum.</source>
        <translation>已收敛：损失达到最小值。</translation>
    </message>
    <message>
        <source>No optimum: the classes can be parted, so larger weights always lower the loss. A penalty λ gives it one.</source>
        <translation>没有最优解：两类可以分开，权重越大损失越小。加上正则项 λ 就有最优解。</translation>
    </message>
    <message>
        <source>Stopped at the step limit, short of the minimum.</source>
        <translation>已达到步数上限，尚未到达最小值。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Loss: %1</source>
        <translation>损失：%1</translation>
    </message>
</context>
<context>
    <name>DualPanel</name>
    <message>
        <source>Multipliers and the Gram matrix</source>
        <translation>乘子与 Gram 矩阵</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>第 %1 次更新</translation>
    </message>
    <message>
        <source>Below: each point&apos;s α, which is η times its updates, and the Gram matrix G of dot products.</source>
        <translation>下表：各点的 α（即 η 乘以该点的更新次数），以及由内积组成的 Gram 矩阵 G。</translation>
    </message>
    <message>
        <source>Dual</source>
        <translation>对偶</translation>
    </message>
    <message>
        <source>Start from zero</source>
        <translation>从零开始</translation>
    </message>
    <message>
        <source>The textbook&apos;s statement assumes that the weights start at zero.</source>
        <translation>教材中的结论假定初始权重为零。</translation>
    </message>
</context>
<context>
    <name>EditActions</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>重做：%1</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Delete the selected points</source>
        <translation>删除所选的点</translation>
    </message>
    <message>
        <source>Flip the selected points</source>
        <translation>翻转所选点的类别</translation>
    </message>
    <message>
        <source>Clear the plane</source>
        <translation>清空平面</translation>
    </message>
    <message>
        <source>Add points</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>选择并移动</translation>
    </message>
    <message>
        <source>Spray points</source>
        <translation>喷洒点</translation>
    </message>
    <message>
        <source>Erase points</source>
        <translation>擦除点</translation>
    </message>
    <message>
        <source>Flip the class</source>
        <translation>翻转类别</translation>
    </message>
    <message>
        <source>Pan the view</source>
        <translation>平移视图</translation>
    </message>
    <message>
        <source>Probe a place</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>对齐网格</translation>
    </message>
    <message>
        <source>Class of new points</source>
        <translation>新点的类别</translation>
    </message>
    <message>
        <source>Add points of %1 (%2)</source>
        <translation>添加属于 %1 的点 (%2)</translation>
    </message>
    <message>
        <source>Add a class</source>
        <translation>添加类别</translation>
    </message>
</context>
<context>
    <name>Evaluation</name>
    <message>
        <source>Cross-validation needs two classes with at least two points each.</source>
        <translation>交叉验证需要两个类别，且每类至少有两个样本。</translation>
    </message>
    <message>
        <source>The number of folds must be from 2 to the number of points, %1.</source>
        <translation>折数必须在 2 和样本数 %1 之间。</translation>
    </message>
    <message>
        <source>Nested cross-validation needs more points: every fold must leave two of each class for tuning.</source>
        <translation>嵌套交叉验证需要更多样本：每一折都必须为调参留下每类至少两个样本。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>There is not enough memory for an animation of this size.</source>
        <translation>内存不足，无法生成这么大的动画。</translation>
    </message>
    <message>
        <source>The frames need a new or empty folder, so that they replace nothing.</source>
        <translation>请为各帧选择新的或空的文件夹，以免覆盖已有文件。</translation>
    </message>
    <message>
        <source>The folder cannot be made: %1.</source>
        <translation>无法创建文件夹：%1。</translation>
    </message>
    <message>
        <source>The frames cannot be moved into this folder.</source>
        <translation>无法把各帧移入此文件夹。</translation>
    </message>
</context>
<context>
    <name>ExportDialogs</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Markdown table</source>
        <translation>Markdown 表格</translation>
    </message>
    <message>
        <source>LaTeX table</source>
        <translation>LaTeX 表格</translation>
    </message>
    <message>
        <source>LaTeX source</source>
        <translation>LaTeX 源码</translation>
    </message>
    <message>
        <source>JSON file</source>
        <translation>JSON 文件</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Figure…</source>
        <translation>图片…</translation>
    </message>
    <message>
        <source>Training run as an animation…</source>
        <translation>训练过程动画…</translation>
    </message>
    <message>
        <source>Points as CSV…</source>
        <translation>样本（CSV）…</translation>
    </message>
    <message>
        <source>Table of updates…</source>
        <translation>更新过程表…</translation>
    </message>
    <message>
        <source>Formulas as LaTeX…</source>
        <translation>公式（LaTeX）…</translation>
    </message>
    <message>
        <source>Trained model as JSON…</source>
        <translation>训练好的模型（JSON）…</translation>
    </message>
    <message>
        <source>Copy the figure</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Copy the formulas as LaTeX</source>
        <translation>以 LaTeX 复制公式</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>文件超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>无法写入文件：%1。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>The file nests deeper than the limit of %1 levels.</source>
        <translation>文件的嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>(others)</source>
        <translation>（其他）</translation>
    </message>
    <message>
        <source>The plane needs two features, and there is only one.</source>
        <translation>平面需要两个特征，而这里只有一个。</translation>
    </message>
    <message>
        <source>The plane shows two features, so the model is trained on “%1” and “%2”.</source>
        <translation>平面只能显示两个特征，因此模型用“%1”和“%2”训练。</translation>
    </message>
    <message>
        <source>The plane shows up to %1 classes, so the smallest of these %2 are shown as one.</source>
        <translation>平面至多显示 %1 个类别，因此这 %2 类中样本最少的几类合并显示。</translation>
    </message>
    <message>
        <source>“%1” must be a JSON object.</source>
        <translation>“%1”必须是 JSON 对象。</translation>
    </message>
    <message>
        <source>“%1” is not a known setting.</source>
        <translation>“%1”不是已知的设置项。</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>“%1”必须是列表。</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>“%1”必须是 true 或 false。</translation>
    </message>
    <message>
        <source>“%1” must be text.</source>
        <translation>“%1”必须是文本。</translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3.</source>
        <translation>“%1”必须是 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>“%1”必须是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>“%1” must be a pair of numbers.</source>
        <translation>“%1”必须是一对数。</translation>
    </message>
    <message>
        <source>The class of point %1 must be a whole number from 0 to %2.</source>
        <translation>第 %1 个点的类别必须是 0 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>The id of point %1 must be a whole number from %2 to 2000000000.</source>
        <translation>第 %1 个点的编号必须是 %2 到 2000000000 之间的整数。</translation>
    </message>
    <message>
        <source>There is no model “%2”, which “%1” names.</source>
        <translation>“%1”所指定的模型“%2”不存在。</translation>
    </message>
    <message>
        <source>There is no preset “%2”, which “%1” names.</source>
        <translation>“%1”所指定的预置数据集“%2”不存在。</translation>
    </message>
    <message>
        <source>“%1” must list from %2 to %3 names.</source>
        <translation>“%1”必须列出 %2 到 %3 个名称。</translation>
    </message>
    <message>
        <source>“%1” must list some of the features.</source>
        <translation>“%1”必须列出若干个特征。</translation>
    </message>
    <message>
        <source>“%1” must differ from the positive class.</source>
        <translation>“%1”不能与正类相同。</translation>
    </message>
    <message>
        <source>“%1” must lie above the lower corner on both axes.</source>
        <translation>“%1”的两个坐标都必须大于左下角的坐标。</translation>
    </message>
    <message>
        <source>This scene is of version %1, and needs a newer Planelab. This one reads up to version %2.</source>
        <translation>此场景的版本为 %1，需要更新的 Planelab。当前程序最高支持版本 %2。</translation>
    </message>
    <message>
        <source>The scene is cut short, or its settings exceed the limit of %1 MB.</source>
        <translation>场景不完整，或其设置部分超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>The scene is damaged or cut short: %1.</source>
        <translation>场景已损坏或不完整：%1。</translation>
    </message>
    <message>
        <source>This is JSON, but no scene: it lacks the version “planelab”.</source>
        <translation>这是 JSON 文件，但不是场景：缺少版本号“planelab”。</translation>
    </message>
    <message>
        <source>There is no column “%1”. The columns are: %2.</source>
        <translation>没有名为“%1”的列。现有的列：%2。</translation>
    </message>
    <message>
        <source>There is no class “%1”. The classes are: %2.</source>
        <translation>没有类别“%1”。现有的类别：%2。</translation>
    </message>
    <message>
        <source>The ARFF header is not followed by @data.</source>
        <translation>ARFF 文件头之后缺少 @data。</translation>
    </message>
    <message>
        <source>This row is not of the form {index value, index value}.</source>
        <translation>这一行不符合 {索引 值, 索引 值} 的格式。</translation>
    </message>
    <message>
        <source>A quotation mark opens here and never closes.</source>
        <translation>此处的引号没有闭合。</translation>
    </message>
    <message>
        <source>There is no encoding named “%1”.</source>
        <translation>没有名为“%1”的编码。</translation>
    </message>
    <message>
        <source>The text is not in the encoding %1.</source>
        <translation>文本的编码不是 %1。</translation>
    </message>
    <message>
        <source>This is not text in the encoding %1: it is full of zero bytes.</source>
        <translation>这不是 %1 编码的文本：其中含有大量零字节。</translation>
    </message>
    <message>
        <source>This is an old or password-protected Office file. Save it as xlsx or CSV first.</source>
        <translation>这是旧版或带密码的 Office 文件。请先另存为 xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>This file is compressed. Unpack it first.</source>
        <translation>这是压缩文件。请先解压。</translation>
    </message>
    <message>
        <source>This is neither delimited text nor an xlsx, LIBSVM or ARFF file.</source>
        <translation>这既不是带分隔符的文本，也不是 xlsx、LIBSVM 或 ARFF 文件。</translation>
    </message>
    <message>
        <source>Only a workbook has sheets.</source>
        <translation>只有工作簿才有工作表。</translation>
    </message>
    <message>
        <source>Column “%1” does not hold numbers, so it cannot be a feature.</source>
        <translation>“%1”列不是数值，不能作为特征。</translation>
    </message>
    <message>
        <source>“%1” is taken as the label, but “%2” could be too.</source>
        <translation>已把“%1”作为标签，但“%2”也可能是标签。</translation>
    </message>
    <message>
        <source>Column “%1” cannot be both the label and a feature.</source>
        <translation>“%1”列不能既是标签又是特征。</translation>
    </message>
    <message>
        <source>The plane needs two columns of numbers besides the label “%1”.</source>
        <translation>除标签“%1”外，平面还需要两个数值列。</translation>
    </message>
    <message>
        <source>There is no column of numbers besides the label “%1”.</source>
        <translation>除标签“%1”外，没有任何数值列。</translation>
    </message>
    <message>
        <source>The label “%1” has no values.</source>
        <translation>标签“%1”没有任何取值。</translation>
    </message>
    <message>
        <source>The label “%1” has more classes than the limit of %2.</source>
        <translation>标签“%1”的类别数超过了 %2 的上限。</translation>
    </message>
    <message>
        <source>The class “%1” cannot be both positive and negative.</source>
        <translation>类别“%1”不能既是正类又是负类。</translation>
    </message>
    <message>
        <source>Every row lacks a value in one of the columns in use.</source>
        <translation>每一行在所用的列中都有缺失值。</translation>
    </message>
    <message>
        <source>Lines that are not data: %1.</source>
        <translation>不是数据的行：%1。</translation>
    </message>
    <message>
        <source>Columns in which unreadable cells count as missing: %1.</source>
        <translation>以下各列中无法识别的单元格按缺失值处理：%1。</translation>
    </message>
    <message>
        <source>Spellings taken as one class: %1.</source>
        <translation>视为同一类别的不同写法：%1。</translation>
    </message>
    <message>
        <source>The sheet that was read: %1.</source>
        <translation>读取的工作表：%1。</translation>
    </message>
    <message>
        <source>There is no column “%1”. The model needs these: %2.</source>
        <translation>没有名为“%1”的列。模型需要这些列：%2。</translation>
    </message>
    <message>
        <source>No row holds numbers, so there are no points to read.</source>
        <translation>没有任何一行含有数值，读不到样本。</translation>
    </message>
    <message>
        <source>The number of cells in this row is %1, but should be %2.</source>
        <translation>这一行有 %1 个单元格，应为 %2 个。</translation>
    </message>
    <message>
        <source>There are no rows to read.</source>
        <translation>没有可读取的行。</translation>
    </message>
    <message>
        <source>“%1” is not of the form index:value.</source>
        <translation>“%1”不符合“索引:值”的格式。</translation>
    </message>
    <message>
        <source>No column looks like a label, with a few values that repeat. The columns are: %1.</source>
        <translation>没有哪一列像是标签（只有少数几种重复出现的取值）。现有的列：%1。</translation>
    </message>
    <message>
        <source>Either “%1” or “%2” could be the label.</source>
        <translation>“%1”和“%2”都可能是标签。</translation>
    </message>
    <message>
        <source>The index of the value “%1” is repeated or out of range.</source>
        <translation>值“%1”的索引重复或超出范围。</translation>
    </message>
    <message>
        <source>“%1” in “%2” is %3 if the decimal mark is a point, and %4 if it is a comma.</source>
        <translation>“%2”中的“%1”：若小数点是句点则为 %3，若是逗号则为 %4。</translation>
    </message>
    <message>
        <source>“%1” in “%2” is too large to compute with. The limit is %3.</source>
        <translation>“%2”中的“%1”过大，无法计算。上限为 %3。</translation>
    </message>
    <message>
        <source>“%1” in “%2” is not a number.</source>
        <translation>“%2”中的“%1”不是数值。</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>The cells hold more text than the limit of %1 MB.</source>
        <translation>单元格中的文本超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>There are more columns than the limit of %1.</source>
        <translation>列数超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>There are more points than the limit of %1.</source>
        <translation>样本数超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>There are more cells than the limit of %1.</source>
        <translation>单元格数超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>This is not a sound xlsx workbook: “%1” is missing or damaged.</source>
        <translation>这不是完好的 xlsx 工作簿：“%1”缺失或已损坏。</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are: %2.</source>
        <translation>没有名为“%1”的工作表。现有的工作表：%2。</translation>
    </message>
    <message>
        <source>The workbook unzips to more than the limit of %1 MB.</source>
        <translation>工作簿解压后超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>Columns that are not features: %1.</source>
        <translation>不作为特征的列：%1。</translation>
    </message>
    <message>
        <source>This table has a point in each column. Turn it so that each is a row.</source>
        <translation>此表格的每一列是一个样本。请先转置，使每一行是一个样本。</translation>
    </message>
    <message>
        <source>Rows skipped for a missing value: %L1.</source>
        <translation>因有缺失值而跳过的行数：%L1。</translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation>无法写入此文件夹。</translation>
    </message>
    <message>
        <source>The file cannot be written to its end. The disk may be full.</source>
        <translation>文件无法完整写入，磁盘可能已满。</translation>
    </message>
    <message>
        <source>This is not an ordinary file, so it is not replaced.</source>
        <translation>这不是普通文件，因此不会被替换。</translation>
    </message>
    <message>
        <source>Point %1 must list its features, which number %2 and lie within ±1e100, and then its class.</source>
        <translation>第 %1 个点应先列出 %2 个特征（均在 ±1e100 以内），再列出类别。</translation>
    </message>
    <message>
        <source>Column “%1” is named twice.</source>
        <translation>列“%1”被指定了两次。</translation>
    </message>
</context>
<context>
    <name>HandSet</name>
    <message>
        <source>Set the weights by hand</source>
        <translation>手动设置权重</translation>
    </message>
    <message>
        <source>Forget hand-set start</source>
        <translation>清除手动初值</translation>
    </message>
</context>
<context>
    <name>HelpActions</name>
    <message>
        <source>Add a point</source>
        <translation>添加一个点</translation>
    </message>
    <message>
        <source>Click, or tap</source>
        <translation>单击或轻触</translation>
    </message>
    <message>
        <source>Add a point of the other class</source>
        <translation>添加另一类的点</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>右击</translation>
    </message>
    <message>
        <source>Move a point</source>
        <translation>移动一个点</translation>
    </message>
    <message>
        <source>Drag it</source>
        <translation>拖动该点</translation>
    </message>
    <message>
        <source>Select several points</source>
        <translation>选择多个点</translation>
    </message>
    <message>
        <source>Shift and drag</source>
        <translation>按住 Shift 拖动</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Ctrl and drag, or two fingers</source>
        <translation>按住 Ctrl 拖动，或双指拖动</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Wheel, or pinch</source>
        <translation>滚轮，或双指捏合</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>取消拖动</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <translation>鼠标与触控</translation>
    </message>
    <message>
        <source>About Planelab</source>
        <translation>关于 Planelab</translation>
    </message>
    <message>
        <source>A visualizer for teaching linear classifiers: the perceptron, the logistic neuron, small networks, the SVM and the twin SVM.</source>
        <translation>用于讲授线性分类器的可视化工具：感知机、对数几率回归、小型神经网络、支持向量机和孪生支持向量机。</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty. Built with Qt %1, Eigen and QCustomPlot.</source>
        <translation>自由软件，依据 GNU 通用公共许可证第 3 版或更高版本发布，不提供任何担保。基于 Qt %1、Eigen 和 QCustomPlot 构建。</translation>
    </message>
</context>
<context>
    <name>HiddenSpacePanel</name>
    <message>
        <source>The points in the last hidden layer&apos;s space</source>
        <translation>最后一个隐层空间中的样本点</translation>
    </message>
    <message>
        <source>End with two units</source>
        <translation>以两个神经元结尾</translation>
    </message>
    <message>
        <source>Adds a last hidden layer of two units, or cuts the third down to two.</source>
        <translation>在最后加一个含两个神经元的隐层，或把第三个隐层减为两个神经元。</translation>
    </message>
    <message>
        <source>With two units in the last hidden layer, their outputs are a new plane to plot the points in.</source>
        <translation>最后一个隐层有两个神经元时，它们的输出构成一个新的平面，样本点可以画在其中。</translation>
    </message>
    <message>
        <source>A line separates them here</source>
        <translation>在这里线性可分</translation>
    </message>
    <message>
        <source>No line separates them here yet</source>
        <translation>在这里还不是线性可分的</translation>
    </message>
    <message>
        <source>The hidden layers bend the plane. The output unit only draws a straight line in it.</source>
        <translation>隐层把平面扭曲，输出神经元只是在其中画一条直线。</translation>
    </message>
    <message>
        <source>This is a sample of %1 points.</source>
        <translation>图中是抽取的 %1 个点。</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐层</translation>
    </message>
</context>
<context>
    <name>LessonActions</name>
    <message>
        <source>Open a lesson…</source>
        <translation>打开课程…</translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Previous slide</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Show or hide the answer</source>
        <translation>显示或隐藏答案</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Restore this slide</source>
        <translation>还原本页</translation>
    </message>
    <message>
        <source>Write a lesson</source>
        <translation>编写课程</translation>
    </message>
    <message>
        <source>Start a new lesson with this scene</source>
        <translation>以当前场景新建课程</translation>
    </message>
    <message>
        <source>Add this scene as a slide</source>
        <translation>把当前场景添加为一页</translation>
    </message>
    <message>
        <source>Add as a new slide</source>
        <translation>添加为新的一页</translation>
    </message>
    <message>
        <source>Put this scene on the slide</source>
        <translation>用当前场景更新本页</translation>
    </message>
    <message>
        <source>Update this slide</source>
        <translation>更新本页</translation>
    </message>
    <message>
        <source>Close the editor</source>
        <translation>关闭编辑器</translation>
    </message>
    <message>
        <source>Edit the slides</source>
        <translation>编辑课程</translation>
    </message>
    <message>
        <source>Move the slide earlier</source>
        <translation>本页前移</translation>
    </message>
    <message>
        <source>Move the slide later</source>
        <translation>本页后移</translation>
    </message>
    <message>
        <source>Remove the slide</source>
        <translation>删除本页</translation>
    </message>
    <message>
        <source>Bring back a removed or updated slide</source>
        <translation>找回被删除或被更新的页</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>保存课程</translation>
    </message>
    <message>
        <source>Save the lesson as…</source>
        <translation>课程另存为…</translation>
    </message>
    <message>
        <source>Export a PDF handout…</source>
        <translation>导出 PDF 讲义…</translation>
    </message>
    <message>
        <source>Close the lesson, and go back to my scene</source>
        <translation>关闭课程，回到我的场景</translation>
    </message>
</context>
<context>
    <name>LessonFlags</name>
    <message>
        <source>In place of FILE: a lesson&apos;s id or number, as “planelab lessons” lists them.</source>
        <translation>代替 FILE：课程的 ID 或序号，见“planelab lessons”。</translation>
    </message>
    <message>
        <source>The lesson&apos;s slide, from 1.</source>
        <translation>课程的页码，从 1 开始。</translation>
    </message>
    <message>
        <source>--slide applies to a lesson alone.</source>
        <translation>--slide 只适用于课程。</translation>
    </message>
    <message>
        <source>A lesson brings its own points, so name no other file or preset.</source>
        <translation>课程自带样本，请不要再指定其他文件或预置数据集。</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>“%1” is longer than the limit of %2 characters.</source>
        <translation>“%1”超过了 %2 个字符的上限。</translation>
    </message>
    <message>
        <source>“%1” must be a scene.</source>
        <translation>“%1”必须是一个场景。</translation>
    </message>
    <message>
        <source>The lesson is damaged or cut short: %1.</source>
        <translation>课程已损坏或不完整：%1。</translation>
    </message>
    <message>
        <source>This is no lesson: it lacks the version “%1”.</source>
        <translation>这不是课程文件：缺少版本号“%1”。</translation>
    </message>
    <message>
        <source>This lesson needs a newer Planelab.</source>
        <translation>此课程需要更新的 Planelab。</translation>
    </message>
    <message>
        <source>Slide %1: %2</source>
        <translation>第 %1 页：%2</translation>
    </message>
    <message>
        <source>The lesson has no slides.</source>
        <translation>课程中一页也没有。</translation>
    </message>
    <message>
        <source>A lesson may not be larger than %1 MB.</source>
        <translation>课程文件不能超过 %1 MB。</translation>
    </message>
    <message>
        <source>A lesson holds at most %1 slides, and %2 coordinates in all.</source>
        <translation>一门课程至多有 %1 页，坐标总数至多为 %2 个。</translation>
    </message>
</context>
<context>
    <name>LessonsCommand</name>
    <message>
        <source>A handout needs a lesson&apos;s file or --lesson, and --handout OUT.pdf.</source>
        <translation>导出讲义需要指定课程文件或 --lesson，以及 --handout OUT.pdf。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Write the lesson as a PDF.</source>
        <translation>把课程导出为 PDF。</translation>
    </message>
</context>
<context>
    <name>Logistic</name>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Newton&apos;s method needs a handful of steps. Gradient descent needs many, on all the points or on one at a time.</source>
        <translation>牛顿法只需寥寥几步。梯度下降需要很多步，每步可用全部样本，也可只用一个。</translation>
    </message>
    <message>
        <source>Newton</source>
        <translation>牛顿法</translation>
    </message>
    <message>
        <source>Batch descent</source>
        <translation>批量梯度下降</translation>
    </message>
    <message>
        <source>Stochastic descent</source>
        <translation>随机梯度下降</translation>
    </message>
    <message>
        <source>Logistic neuron</source>
        <translation>对数几率回归</translation>
    </message>
</context>
<context>
    <name>LogisticPresenter</name>
    <message>
        <source>Contours</source>
        <translation>等概率线</translation>
    </message>
    <message>
        <source>Where the probability is 0.1, 0.25, 0.75 and 0.9.</source>
        <translation>概率为 0.1、0.25、0.75 和 0.9 的位置。</translation>
    </message>
</context>
<context>
    <name>ManyRunsPanel</name>
    <message>
        <source>Histogram of the updates</source>
        <translation>更新次数直方图</translation>
    </message>
    <message>
        <source>updates</source>
        <translation>更新次数</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>运行次数</translation>
    </message>
    <message>
        <source>this run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>%1 seeds, %2 converged</source>
        <translation>%1 个随机种子，%2 个收敛</translation>
    </message>
    <message>
        <source>Updates: from %1 to %2, with a median of %3.</source>
        <translation>更新次数从 %1 到 %2，中位数为 %3。</translation>
    </message>
    <message>
        <source>Every run ends alike. A random start or a random order sets them apart.</source>
        <translation>每次运行的结果都相同。改用随机初值或随机顺序，结果就会不同。</translation>
    </message>
    <message>
        <source>The solution is not unique: a run stops at the first boundary that makes no mistake.</source>
        <translation>解不唯一：一旦找到没有误分类点的分界，训练就停止。</translation>
    </message>
    <message>
        <source>Each boundary is just where the step limit caught its run.</source>
        <translation>每条分界只是达到步数上限时恰好所在的位置。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>多次运行</translation>
    </message>
    <message>
        <source>other seeds</source>
        <translation>其他种子</translation>
    </message>
</context>
<context>
    <name>MarginText</name>
    <message>
        <source>residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>primal</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>dual</source>
        <translation>对偶</translation>
    </message>
    <message>
        <source>The two have met, which proves the optimum.</source>
        <translation>两者已经相等，最优性得证。</translation>
    </message>
    <message>
        <source>The optimum lies between the two. The steps raise the dual until they meet.</source>
        <translation>最优值介于两者之间。每一步都提高对偶目标值，直到两者相等。</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>初始状态</translation>
    </message>
    <message>
        <source>Every multiplier is 0, so w = 0.</source>
        <translation>所有乘子都为 0，所以 w = 0。</translation>
    </message>
    <message>
        <source>The best solution found</source>
        <translation>找到的最好的解</translation>
    </message>
    <message>
        <source>The solver could not prove that this is the optimum.</source>
        <translation>求解器未能证明这是最优解。</translation>
    </message>
    <message>
        <source>A jump to the exact solution</source>
        <translation>直接跳到精确解</translation>
    </message>
    <message>
        <source>The exact solution</source>
        <translation>精确解</translation>
    </message>
    <message>
        <source>all 0</source>
        <translation>全为 0</translation>
    </message>
    <message>
        <source>jump to exact</source>
        <translation>跳到精确解</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>精确解</translation>
    </message>
</context>
<context>
    <name>Margins</name>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>A kernel lets the boundary curve.</source>
        <translation>核函数使边界可以弯曲。</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>RBF</source>
        <translation>高斯核 (RBF)</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation>多项式</translation>
    </message>
    <message>
        <source>Kernel scale γ</source>
        <translation>核参数 γ</translation>
    </message>
    <message>
        <source>A larger γ bends the boundary more tightly. Automatic is 1 over the sum of the features’ variances.</source>
        <translation>γ 越大，边界弯曲得越厉害。“自动”取各特征方差之和的倒数。</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>The highest power in the polynomial. 2 draws conics.</source>
        <translation>多项式的最高次数。取 2 时边界是圆锥曲线。</translation>
    </message>
    <message>
        <source>Most steps</source>
        <translation>最大步数</translation>
    </message>
    <message>
        <source>If the steps need more than this, the last one jumps to the exact solution. Automatic allows fewer on large data.</source>
        <translation>所需步数超过此值时，最后一步直接跳到精确解。数据量大时，“自动”允许的步数较少。</translation>
    </message>
    <message>
        <source>Primal objective</source>
        <translation>原始目标值</translation>
    </message>
    <message>
        <source>Dual objective</source>
        <translation>对偶目标值</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>数据(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>放映(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
</context>
<context>
    <name>Moment</name>
    <message>
        <source>the rest</source>
        <translation>其余各类</translation>
    </message>
    <message>
        <source>class %1</source>
        <translation>类别 %1</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>weights must list %1 numbers for these layers, not %2.</source>
        <translation>对于这样的网络结构，weights 必须列出 %1 个数，而不是 %2 个。</translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation>隐层</translation>
    </message>
    <message>
        <source>The number of units in each hidden layer.</source>
        <translation>每个隐层的神经元个数。</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活函数</translation>
    </message>
    <message>
        <source>How a hidden unit responds to its sum. A step has no slope to learn from, so its weights are set by hand.</source>
        <translation>隐层神经元如何响应加权和。阶跃函数没有可供学习的导数，其权重须手工设定。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>阶跃</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Sigmoid</translation>
    </message>
    <message>
        <source>tanh</source>
        <translation>tanh</translation>
    </message>
    <message>
        <source>ReLU</source>
        <translation>ReLU</translation>
    </message>
    <message>
        <source>Starting weights</source>
        <translation>初始权重</translation>
    </message>
    <message>
        <source>Layer by layer and unit by unit: the unit&apos;s weights, then b = −θ.</source>
        <translation>逐层、逐个神经元列出：先是权重，再是 b = −θ。</translation>
    </message>
    <message>
        <source>How far an update goes against the gradient.</source>
        <translation>每次更新沿负梯度方向走多远。</translation>
    </message>
    <message>
        <source>One step is</source>
        <translation>每一步为</translation>
    </message>
    <message>
        <source>How much training one step of the timeline covers.</source>
        <translation>时间轴上的一步包含多少训练。</translation>
    </message>
    <message>
        <source>An epoch</source>
        <translation>一轮</translation>
    </message>
    <message>
        <source>A batch</source>
        <translation>一批</translation>
    </message>
    <message>
        <source>One sample</source>
        <translation>一个样本</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>How many points share one update. More give a smoother path.</source>
        <translation>每次更新使用多少个样本。越多，路径越平滑。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>What backpropagation lowers. Many exercises use the squared error.</source>
        <translation>反向传播所要降低的量。许多习题使用均方误差。</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation>均方误差</translation>
    </message>
    <message>
        <source>Neural network</source>
        <translation>神经网络</translation>
    </message>
    <message>
        <source>hidden must list at least one layer.</source>
        <translation>hidden 至少要列出一层。</translation>
    </message>
    <message>
        <source>Rate η</source>
        <translation>学习率 η</translation>
    </message>
</context>
<context>
    <name>NetworkPanel</name>
    <message>
        <source>Remove the last hidden layer</source>
        <translation>删除最后一个隐层</translation>
    </message>
    <message>
        <source>Add a hidden layer</source>
        <translation>添加一个隐层</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>隐层</translation>
    </message>
    <message>
        <source>Remove a unit</source>
        <translation>删除一个神经元</translation>
    </message>
    <message>
        <source>Add a unit</source>
        <translation>添加一个神经元</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Change the layers</source>
        <translation>修改网络结构</translation>
    </message>
    <message>
        <source>Load XOR with its hand-set step network</source>
        <translation>载入异或问题及手动设定的阶跃网络</translation>
    </message>
</context>
<context>
    <name>NetworkPresenter</name>
    <message>
        <source>first layer</source>
        <translation>第一层</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Update %1, in epoch %2</source>
        <translation>第 %1 次更新（第 %2 轮）</translation>
    </message>
    <message>
        <source>These features are far from unit size, so the first layer&apos;s steps and penalty are taken on standardised inputs. Its weights are shown in the data&apos;s units.</source>
        <translation>这些特征的量级远离 1，所以第一层的更新和正则项按标准化后的输入计算。显示的权重仍使用数据原来的单位。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>样本点</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>several</source>
        <translation>多个</translation>
    </message>
    <message>
        <source>Layers: %1</source>
        <translation>结构：%1</translation>
    </message>
    <message>
        <source>Layers: %1. Points in a batch: %2.</source>
        <translation>结构：%1。每批样本数：%2。</translation>
    </message>
    <message>
        <source>The Network tab changes the layers and shows every weight.</source>
        <translation>在“网络”标签页可以修改结构、查看每个权重。</translation>
    </message>
    <message>
        <source>These step units classify every point correctly.</source>
        <translation>这些阶跃神经元把每个点都分对了。</translation>
    </message>
    <message>
        <source>A step has no slope to learn from. Set the weights by hand.</source>
        <translation>阶跃函数没有可供学习的梯度，请手动设置权重。</translation>
    </message>
    <message>
        <source>Learnt: no point is misclassified, and the loss is small.</source>
        <translation>已学会：没有误分类点，损失也很小。</translation>
    </message>
    <message>
        <source>Stopped at the step limit.</source>
        <translation>已达到步数上限。</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域着色</translation>
    </message>
    <message>
        <source>Shades the plane by the network&apos;s output.</source>
        <translation>按网络的输出给平面着色。</translation>
    </message>
    <message>
        <source>First layer&apos;s lines</source>
        <translation>第一层的直线</translation>
    </message>
    <message>
        <source>Where each first-layer unit&apos;s sum is zero.</source>
        <translation>第一层各神经元的加权和为零的位置。</translation>
    </message>
    <message>
        <source>Steps in stages</source>
        <translation>分阶段演示</translation>
    </message>
    <message>
        <source>One key press each for the forward pass, the backward pass and the update.</source>
        <translation>前向传播、反向传播和更新各按一次键。</translation>
    </message>
</context>
<context>
    <name>Neuron</name>
    <message>
        <source>The extra input %1 needs two features.</source>
        <translation>附加输入 %1 需要两个特征。</translation>
    </message>
    <message>
        <source>A neuron cannot take inputs beyond ±1e100. Rescale the data.</source>
        <translation>神经元的输入不能超出 ±1e100。请缩放数据。</translation>
    </message>
    <message>
        <source>Feeds this product in as well, so that even one neuron can draw a curve.</source>
        <translation>把这个乘积也作为输入，使单个神经元也能画出曲线。</translation>
    </message>
    <message>
        <source>Extra input x₁²</source>
        <translation>附加输入 x₁²</translation>
    </message>
    <message>
        <source>Extra input x₂²</source>
        <translation>附加输入 x₂²</translation>
    </message>
    <message>
        <source>Extra input x₁x₂</source>
        <translation>附加输入 x₁x₂</translation>
    </message>
    <message>
        <source>Adds ½λ‖w‖² to the loss, which keeps the weights small and the boundary soft.</source>
        <translation>在损失中加上 ½λ‖w‖²，使权重较小、边界过渡平缓。</translation>
    </message>
    <message>
        <source>Starting weights</source>
        <translation>初始权重</translation>
    </message>
    <message>
        <source>Starts from this line: one weight a feature, then b = −θ, and optionally the weights of x₁², x₂² and x₁x₂.</source>
        <translation>从这条直线开始训练：每个特征一个权重，然后是 b = −θ，还可加上 x₁²、x₂² 和 x₁x₂ 的权重。</translation>
    </message>
    <message>
        <source>weights must list %1 numbers, one a feature and then b, not %2.</source>
        <translation>weights 必须列出 %1 个数（每个特征一个，最后是 b），而不是 %2 个。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>误分类点</translation>
    </message>
    <message>
        <source>Penalty λ</source>
        <translation>正则化 λ</translation>
    </message>
    <message>
        <source>Rate η</source>
        <translation>学习率 η</translation>
    </message>
    <message>
        <source>How far a step goes against the gradient. Automatic is a safe rate for the data&apos;s scale.</source>
        <translation>每一步沿负梯度方向走多远。“自动”会按数据的尺度取一个稳妥的值。</translation>
    </message>
    <message>
        <source>Most steps</source>
        <translation>最大步数</translation>
    </message>
    <message>
        <source>Where training gives up.</source>
        <translation>训练到多少步就停止。</translation>
    </message>
</context>
<context>
    <name>NeuronPanel</name>
    <message>
        <source>Dummy input</source>
        <translation>哑结点</translation>
    </message>
    <message>
        <source>Treats the threshold as one more weight, on an input that never changes.</source>
        <translation>把阈值看作一个输入固定不变的哑结点所对应的权重。</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Sigmoid</translation>
    </message>
    <message>
        <source>Shows the same weights with a sigmoid, or with a step. Training does not change.</source>
        <translation>用 Sigmoid 或阶跃函数显示同一组权重，训练过程不变。</translation>
    </message>
    <message>
        <source>Scales the weights and the threshold together: a new equation for the same line.</source>
        <translation>把权重和阈值同时缩放：方程变了，直线不变。</translation>
    </message>
    <message>
        <source>The same line, with its sides swapped.</source>
        <translation>直线不变，正负两侧对调。</translation>
    </message>
    <message>
        <source>Load %1 with its textbook weights</source>
        <translation>载入 %1 及教材中的权重</translation>
    </message>
    <message>
        <source>Hover over a point, or move the probe, to send it through.</source>
        <translation>把鼠标移到某个点上，或移动探针，即可把它送入神经元。</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>神经元</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活函数</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>阶跃</translation>
    </message>
</context>
<context>
    <name>NeuronViews</name>
    <message>
        <source>Normal</source>
        <translation>法向量</translation>
    </message>
    <message>
        <source>An arrow along w, into the positive side. Drag its tip to turn the line.</source>
        <translation>沿 w 方向、指向正类一侧的箭头。拖动箭头尖端可以转动直线。</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域着色</translation>
    </message>
    <message>
        <source>Tints each side in its class&apos;s colour.</source>
        <translation>把两侧分别涂上所属类别的颜色。</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>The last few lines, fading with age.</source>
        <translation>最近的几条直线，越早的越淡。</translation>
    </message>
    <message>
        <source>Here w = 0, so there is no line: every point has the same score.</source>
        <translation>此时 w = 0，没有直线：所有点的函数值都相同。</translation>
    </message>
    <message>
        <source>With w = 0 there is no line.</source>
        <translation>w = 0 时没有直线。</translation>
    </message>
    <message>
        <source>This line lies outside the plot.</source>
        <translation>这条直线在图的范围之外。</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>初始状态</translation>
    </message>
    <message>
        <source>The start, set by hand</source>
        <translation>初始状态（手动设定）</translation>
    </message>
    <message>
        <source>Training diverged: the weights blew up. The last sound ones are shown. Lower the rate η.</source>
        <translation>训练发散：权重急剧增大。图中是最后一组正常的权重。请减小学习率 η。</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Notation</source>
        <translation>记号</translation>
    </message>
    <message>
        <source>Writes the bias b = −θ in place of the threshold θ.</source>
        <translation>用偏置 b = −θ 代替阈值 θ。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Threshold θ</source>
        <translation>阈值 θ</translation>
    </message>
    <message>
        <source>Bias b</source>
        <translation>偏置 b</translation>
    </message>
    <message>
        <source>Dummy input</source>
        <translation>哑结点</translation>
    </message>
    <message>
        <source>Treats the threshold as one more weight, on an input that never changes.</source>
        <translation>把阈值看作一个输入固定不变的哑结点所对应的权重。</translation>
    </message>
</context>
<context>
    <name>Perceptron</name>
    <message>
        <source>How far one update moves the weights. From a zero start it only scales them, and the lines stay the same.</source>
        <translation>每次更新使权重改变多少。从零开始时，它只缩放权重，各条直线不变。</translation>
    </message>
    <message>
        <source>Convention</source>
        <translation>记法</translation>
    </message>
    <message>
        <source>How labels and the threshold are written. A positive point on the line is a mistake only with signed labels.</source>
        <translation>标记和阈值的写法。恰在直线上的正例，只在 ±1 记法下算作误分类点。</translation>
    </message>
    <message>
        <source>0 and 1, with θ</source>
        <translation>0 和 1，用 θ</translation>
    </message>
    <message>
        <source>−1 and +1, with b</source>
        <translation>−1 和 +1，用 b</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>选取顺序</translation>
    </message>
    <message>
        <source>Which misclassified point each update uses.</source>
        <translation>每次更新选用哪个误分类点。</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Lowest number</source>
        <translation>编号最小</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>依次轮流</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初值</translation>
    </message>
    <message>
        <source>The weights before the first update.</source>
        <translation>第一次更新之前的权重。</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>零</translation>
    </message>
    <message>
        <source>Most updates</source>
        <translation>更新上限</translation>
    </message>
    <message>
        <source>Where training gives up. Automatic is 1,000 if no line separates the classes, and far more if one does.</source>
        <translation>训练到多少次更新就停止。“自动”在线性不可分时为 1000 次，线性可分时则多得多。</translation>
    </message>
    <message>
        <source>Picked points</source>
        <translation>指定的点</translation>
    </message>
    <message>
        <source>The points of the first updates, counted from 1.</source>
        <translation>最初几次更新所用的点，从 1 开始编号。</translation>
    </message>
    <message>
        <source>Perceptron</source>
        <translation>感知机</translation>
    </message>
    <message>
        <source>Pick %1 names point %2, which is not a training point.</source>
        <translation>第 %1 次指定的是点 %2，但它不是训练样本。</translation>
    </message>
    <message>
        <source>Pick %1 names point %2, which is not misclassified at that turn.</source>
        <translation>第 %1 次指定的是点 %2，但那时它并不是误分类点。</translation>
    </message>
    <message>
        <source>Rate η</source>
        <translation>学习率 η</translation>
    </message>
</context>
<context>
    <name>PerceptronPresenter</name>
    <message>
        <source>Point</source>
        <translation>样本点</translation>
    </message>
    <message>
        <source>Updates in stages</source>
        <translation>分阶段更新</translation>
    </message>
    <message>
        <source>One key press each for the mistakes, the pick, the arithmetic and the swing.</source>
        <translation>找误分类点、选点、计算、转动直线各按一次键。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Updates: %1</source>
        <translation>更新次数：%1</translation>
    </message>
    <message>
        <source>pocket</source>
        <translation>口袋</translation>
    </message>
</context>
<context>
    <name>Picks</name>
    <message>
        <source>Pick %1</source>
        <translation>选取 %1</translation>
    </message>
    <message>
        <source>old result, step %1</source>
        <translation>原结果，第 %1 步</translation>
    </message>
    <message>
        <source>Forget my picks</source>
        <translation>清除我的选点</translation>
    </message>
</context>
<context>
    <name>PlanePicture</name>
    <message>
        <source>held out</source>
        <translation>留出</translation>
    </message>
    <message>
        <source>misclassified</source>
        <translation>误分类点</translation>
    </message>
    <message>
        <source>Accuracy: %1</source>
        <translation>准确率：%1</translation>
    </message>
    <message>
        <source>Accuracy: %1, held out %2</source>
        <translation>准确率：%1，留出集 %2</translation>
    </message>
    <message>
        <source>Fit time: %1 ms</source>
        <translation>训练用时：%1 ms</translation>
    </message>
    <message>
        <source>No points yet. Click to add one class, and right-click to add the other.</source>
        <translation>还没有样本点。单击添加一类，右击添加另一类。</translation>
    </message>
    <message>
        <source>unequal axes: angles are distorted</source>
        <translation>两轴比例不同：角度有变形</translation>
    </message>
</context>
<context>
    <name>Presenter</name>
    <message>
        <source>Each class has a model of its own. The highest score wins.</source>
        <translation>每一类都有自己的模型，样本归入得分最高的类。</translation>
    </message>
</context>
<context>
    <name>PresentingActions</name>
    <message>
        <source>Present full screen</source>
        <translation>全屏放映</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>放映</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>结束放映</translation>
    </message>
    <message>
        <source>Present the formula</source>
        <translation>放映时显示公式</translation>
    </message>
    <message>
        <source>Present the open tab</source>
        <translation>放映时显示当前标签页</translation>
    </message>
    <message>
        <source>Predict first</source>
        <translation>先预测</translation>
    </message>
    <message>
        <source>Next stage, step or slide</source>
        <translation>下一阶段、下一步或下一页</translation>
    </message>
    <message>
        <source>Previous stage, step or slide</source>
        <translation>上一阶段、上一步或上一页</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>Separable blobs</source>
        <translation>线性可分的两团</translation>
    </message>
    <message>
        <source>Overlapping blobs</source>
        <translation>相互重叠的两团</translation>
    </message>
    <message>
        <source>Narrow gap</source>
        <translation>狭窄的间隔</translation>
    </message>
    <message>
        <source>Outlier</source>
        <translation>离群点</translation>
    </message>
    <message>
        <source>Imbalanced classes</source>
        <translation>类别不平衡</translation>
    </message>
    <message>
        <source>Off-centre cross</source>
        <translation>偏心交叉</translation>
    </message>
    <message>
        <source>Centred cross</source>
        <translation>对称交叉</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>异或</translation>
    </message>
    <message>
        <source>XOR clouds</source>
        <translation>异或点云</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>同心圆环</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>双月牙</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>AND</source>
        <translation>与</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>或</translation>
    </message>
    <message>
        <source>NOT x₁</source>
        <translation>非 x₁</translation>
    </message>
    <message>
        <source>Three textbook points</source>
        <translation>教材中的三个点</translation>
    </message>
    <message>
        <source>Watermelon 3.0α</source>
        <translation>西瓜数据集 3.0α</translation>
    </message>
</context>
<context>
    <name>ProofPanel</name>
    <message>
        <source>Separable: Novikoff&apos;s bound</source>
        <translation>线性可分：Novikoff 上界</translation>
    </message>
    <message>
        <source>The margin is too small to measure against these coordinates. Standardise the data.</source>
        <translation>相对于这些坐标，间隔小得无法测量。请先把数据标准化。</translation>
    </message>
    <message>
        <source>Updates in this run: k = %1.</source>
        <translation>本次运行的更新次数：k = %1。</translation>
    </message>
    <message>
        <source>This run met its step limit at k = %1.</source>
        <translation>本次运行在 k = %1 时达到步数上限。</translation>
    </message>
    <message>
        <source>Drag a point towards the other class: γ shrinks, and the bound soars.</source>
        <translation>把一个点拖向另一类：γ 变小，上界猛增。</translation>
    </message>
    <message>
        <source>The bound is for a zero start, so this run may pass it.</source>
        <translation>该上界针对零初值，所以本次运行可能超过它。</translation>
    </message>
    <message>
        <source>Not separable</source>
        <translation>线性不可分</translation>
    </message>
    <message>
        <source>Even with the extra inputs, the classes&apos; convex hulls share a point. No weights put it on both sides.</source>
        <translation>即使加上额外输入，两类的凸包仍有公共点。任何权重都不能让它同时位于两侧。</translation>
    </message>
    <message>
        <source>The classes&apos; convex hulls share a point. A separating line would need it on both sides.</source>
        <translation>两类的凸包有公共点。若存在分离直线，这个点就得同时位于两侧。</translation>
    </message>
    <message>
        <source>The pocket</source>
        <translation>口袋</translation>
    </message>
    <message>
        <source>The best so far is step %1, with %2 misclassified.</source>
        <translation>目前最好的是第 %1 步，有 %2 个误分类点。</translation>
    </message>
    <message>
        <source>The cycle</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Step %1 repeats step %2, so the run goes round for ever with period %3.</source>
        <translation>第 %1 步与第 %2 步相同，所以训练将以周期 %3 永远循环。</translation>
    </message>
    <message>
        <source>A random order never settles into one. Take the mistakes in a fixed order to look for it.</source>
        <translation>随机顺序不会形成循环。按固定顺序选取误分类点才能找到它。</translation>
    </message>
    <message>
        <source>No state has come round again yet. More updates may find one.</source>
        <translation>还没有状态重复出现。多更新几次也许能找到。</translation>
    </message>
    <message>
        <source>cycle</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>证明</translation>
    </message>
</context>
<context>
    <name>ReachActions</name>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>标签页</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Go to the next column</source>
        <translation>转到下一栏</translation>
    </message>
</context>
<context>
    <name>RenderCommand</name>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>The file to write: .png, .svg, .pdf, or an animated .gif.</source>
        <translation>输出文件：.png、.svg、.pdf，或动画 .gif。</translation>
    </message>
    <message>
        <source>In pixels; by default 1280x720.</source>
        <translation>以像素为单位，默认为 1280x720。</translation>
    </message>
    <message>
        <source>The colours.</source>
        <translation>配色。</translation>
    </message>
    <message>
        <source>Show the step&apos;s formulas beside the plot.</source>
        <translation>在图旁显示这一步的公式。</translation>
    </message>
    <message>
        <source>Show one of the window&apos;s tabs beside the plot, such as generalisation.</source>
        <translation>在图旁显示窗口中的某个标签页，例如 generalisation。</translation>
    </message>
    <message>
        <source>Make OUT a folder, with a numbered PNG for each step.</source>
        <translation>把 OUT 作为文件夹，每一步输出一张带编号的 PNG。</translation>
    </message>
    <message>
        <source>How many steps an animation shows at most; by default 100.</source>
        <translation>动画至多显示多少步，默认为 100。</translation>
    </message>
    <message>
        <source>--size takes a width and a height from %1 to %2, as in 1280x720.</source>
        <translation>--size 的宽和高须在 %1 到 %2 之间，例如 1280x720。</translation>
    </message>
    <message>
        <source>Name the output with -o. It must end in .png, .svg, .pdf or .gif.</source>
        <translation>请用 -o 指定输出文件，其扩展名须为 .png、.svg、.pdf 或 .gif。</translation>
    </message>
    <message>
        <source>--%1 applies to a still figure alone.</source>
        <translation>--%1 只适用于静态图片。</translation>
    </message>
    <message>
        <source>--%1 applies to an animation alone.</source>
        <translation>--%1 只适用于动画。</translation>
    </message>
    <message>
        <source>An animation shows the steps of one two-class problem. Choose it with --positive, and leave out --all-classes.</source>
        <translation>动画展示的是一个二分类问题的各步。请用 --positive 选定它，并去掉 --all-classes。</translation>
    </message>
</context>
<context>
    <name>ReportText</name>
    <message>
        <source>Training points</source>
        <translation>训练样本</translation>
    </message>
    <message>
        <source>Held-out points</source>
        <translation>留出样本</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Tuned</source>
        <translation>已调参数</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>正类</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>负类</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止原因</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Shown at step</source>
        <translation>所示步数</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Plane %1</source>
        <translation>平面 %1</translation>
    </message>
    <message>
        <source>%1  objective = %2</source>
        <translation>%1  目标值 = %2</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Held-out accuracy</source>
        <translation>留出集准确率</translation>
    </message>
    <message>
        <source>Cross-validated</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>Best of the grid</source>
        <translation>网格中的最佳值</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>as %1</source>
        <translation>判为 %1</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>样本点</translation>
    </message>
    <message>
        <source>After the update</source>
        <translation>更新之后</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Multipliers of plane %1: %2</source>
        <translation>平面 %1 的乘子：%2</translation>
    </message>
    <message>
        <source>New point</source>
        <translation>新样本</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
</context>
<context>
    <name>SamplePanel</name>
    <message>
        <source>Train one sample at a time</source>
        <translation>每次训练一个样本</translation>
    </message>
    <message>
        <source>Each step then learns from one sample: forwards, backwards, update.</source>
        <translation>每一步只学习一个样本：前向传播、反向传播、更新。</translation>
    </message>
    <message>
        <source>Forwards</source>
        <translation>前向传播</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>反向传播</translation>
    </message>
    <message>
        <source>The update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Each weight moves by its unit&apos;s δ times its own input. For the output unit:</source>
        <translation>每个权重的改变量正比于所在神经元的 δ 乘以它的输入。以输出神经元为例：</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
</context>
<context>
    <name>SceneActions</name>
    <message>
        <source>Pin the result as a ghost</source>
        <translation>把结果固定为参照线</translation>
    </message>
    <message>
        <source>Remove the ghosts</source>
        <translation>清除参照线</translation>
    </message>
    <message>
        <source>Standardise the axes</source>
        <translation>标准化坐标</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>All classes, each against the rest</source>
        <translation>全部类别（一对其余）</translation>
    </message>
    <message>
        <source>Try the next seed</source>
        <translation>换下一个随机种子</translation>
    </message>
    <message>
        <source>Reset the parameters</source>
        <translation>重置参数</translation>
    </message>
    <message>
        <source>This model</source>
        <translation>当前模型</translation>
    </message>
</context>
<context>
    <name>SettingsActions</name>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Next theme</source>
        <translation>下一个主题</translation>
    </message>
    <message>
        <source>Size of text, lines and markers</source>
        <translation>文字、线条和标记的大小</translation>
    </message>
    <message>
        <source>Larger text and lines</source>
        <translation>放大文字和线条</translation>
    </message>
    <message>
        <source>Smaller text and lines</source>
        <translation>缩小文字和线条</translation>
    </message>
    <message>
        <source>Normal size</source>
        <translation>正常大小</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>Reset all settings</source>
        <translation>重置所有设置</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Decides the random start, the random order and which points are held out. The same seed replays the same run.</source>
        <translation>决定随机初值、随机顺序以及留出哪些样本。种子相同，训练过程就完全相同。</translation>
    </message>
</context>
<context>
    <name>Svm</name>
    <message>
        <source>Penalty C</source>
        <translation>惩罚参数 C</translation>
    </message>
    <message>
        <source>The price of a point inside the margin. A larger C narrows the margin; inf makes it hard.</source>
        <translation>样本点进入间隔带的代价。C 越大，间隔越窄；取 inf 即为硬间隔。</translation>
    </message>
    <message>
        <source>SVM</source>
        <translation>支持向量机</translation>
    </message>
</context>
<context>
    <name>SvmPresenter</name>
    <message>
        <source>Regions</source>
        <translation>区域着色</translation>
    </message>
    <message>
        <source>Tints each side in its class’s colour.</source>
        <translation>把两侧分别涂上所属类别的颜色。</translation>
    </message>
    <message>
        <source>Margin band</source>
        <translation>间隔带</translation>
    </message>
    <message>
        <source>The band between f = −1 and f = +1.</source>
        <translation>f = −1 与 f = +1 之间的带状区域。</translation>
    </message>
    <message>
        <source>Slacks</source>
        <translation>松弛变量</translation>
    </message>
    <message>
        <source>How far each point falls short of its edge of the band.</source>
        <translation>每个点越过本类间隔边界多远。</translation>
    </message>
    <message>
        <source>Support vectors</source>
        <translation>支持向量</translation>
    </message>
    <message>
        <source>Marks the points whose multiplier is above 0.</source>
        <translation>标出乘子大于 0 的点。</translation>
    </message>
    <message>
        <source>Multipliers</source>
        <translation>乘子</translation>
    </message>
    <message>
        <source>Dual</source>
        <translation>对偶</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>SVM, C = %1</source>
        <translation>支持向量机，C = %1</translation>
    </message>
    <message>
        <source>Support vectors: %1</source>
        <translation>支持向量：%1 个</translation>
    </message>
    <message>
        <source>One QP, of %1 variables</source>
        <translation>一个二次规划，%1 个变量</translation>
    </message>
    <message>
        <source>These classes cannot be separated, so no hard margin exists. This is the soft margin with C = %1.</source>
        <translation>这两类不可分，硬间隔不存在。这里显示的是 C = %1 的软间隔。</translation>
    </message>
    <message>
        <source>No tilt pays for itself on these points. The optimum is w = 0, and there is no boundary to draw.</source>
        <translation>对这些点而言，任何倾斜都得不偿失。最优解是 w = 0，没有边界可画。</translation>
    </message>
    <message>
        <source>So far w = 0, so there is no boundary yet.</source>
        <translation>目前 w = 0，还没有边界。</translation>
    </message>
</context>
<context>
    <name>SvmText</name>
    <message>
        <source>Step %1: the pair %2 and %3</source>
        <translation>第 %1 步：选取 %2 和 %3</translation>
    </message>
    <message>
        <source>clipped to</source>
        <translation>剪辑为</translation>
    </message>
    <message>
        <source>The second follows the first, so that Σαy stays 0. E is f(x) − y, and κ is the pair’s squared distance.</source>
        <translation>第二个乘子随第一个变化，使 Σαy 保持为 0。E 是 f(x) − y，κ 是这两点距离的平方。</translation>
    </message>
    <message>
        <source>The probe at %1</source>
        <translation>探针位于 %1</translation>
    </message>
    <message>
        <source>The sign of f decides: %1.</source>
        <translation>由 f 的符号决定：%1。</translation>
    </message>
    <message>
        <source>One plane lies between the classes, whose labels y are +1 and −1. The band around it is 2 / ‖w‖ wide, so a short w is a wide band.</source>
        <translation>一个超平面位于两类之间，两类的标记 y 为 +1 和 −1。其两侧的间隔带宽 2 / ‖w‖，所以 w 越短，间隔越宽。</translation>
    </message>
    <message>
        <source>s.t.</source>
        <translation>s.t.</translation>
    </message>
    <message>
        <source>A point inside the band, or on the wrong side, pays its slack q at the price C.</source>
        <translation>位于间隔带内或错误一侧的点，要按单价 C 为松弛变量 q 付出代价。</translation>
    </message>
    <message>
        <source>With a hard margin no point may enter the band.</source>
        <translation>硬间隔不允许任何点进入间隔带。</translation>
    </message>
    <message>
        <source>Every point has a multiplier, so there are %1 variables.</source>
        <translation>每个点都有一个乘子，所以共有 %1 个变量。</translation>
    </message>
    <message>
        <source>The points with α above 0, the support vectors, make up w:</source>
        <translation>α 大于 0 的点，即支持向量，共同构成 w：</translation>
    </message>
    <message>
        <source>A point outside the band has α = 0:</source>
        <translation>间隔带之外的点 α = 0：</translation>
    </message>
    <message>
        <source>A point with slack has α = C:</source>
        <translation>有松弛的点 α = C：</translation>
    </message>
    <message>
        <source>No hard margin exists</source>
        <translation>硬间隔不存在</translation>
    </message>
    <message>
        <source>band</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>The primal problem</source>
        <translation>原始问题</translation>
    </message>
    <message>
        <source>The dual problem</source>
        <translation>对偶问题</translation>
    </message>
    <message>
        <source>The KKT conditions</source>
        <translation>KKT 条件</translation>
    </message>
    <message>
        <source>%1 outside the band, with α = 0</source>
        <translation>%1 个点在间隔带之外，α = 0</translation>
    </message>
    <message>
        <source>%1 on its edge, with 0 &lt; α &lt; C</source>
        <translation>%1 个点在间隔边界上，0 &lt; α &lt; C</translation>
    </message>
    <message>
        <source>%1 on its edge, with α &gt; 0</source>
        <translation>%1 个点在间隔边界上，α &gt; 0</translation>
    </message>
    <message>
        <source>%1 in it or beyond, with α = C</source>
        <translation>%1 个点在间隔带之内或越过，α = C</translation>
    </message>
</context>
<context>
    <name>ToolStrip</name>
    <message>
        <source>Dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Move points</source>
        <translation>移动点</translation>
    </message>
    <message>
        <source>Spray points</source>
        <translation>喷洒点</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>添加一个点</translation>
    </message>
    <message>
        <source>Erase points</source>
        <translation>擦除点</translation>
    </message>
    <message>
        <source>Flip the class</source>
        <translation>翻转类别</translation>
    </message>
</context>
<context>
    <name>TrainingRun</name>
    <message>
        <source>--tune works on two classes. Choose them with --positive, and leave out --all-classes.</source>
        <translation>--tune 只适用于二分类。请用 --positive 选定类别，并去掉 --all-classes。</translation>
    </message>
    <message>
        <source>The model %1 has no setting left for --tune to vary.</source>
        <translation>模型 %1 已没有可供 --tune 调整的参数。</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>非 %1</translation>
    </message>
    <message>
        <source>Steps belong to one two-class problem. Choose it with --positive, and leave out --all-classes.</source>
        <translation>逐步训练只针对一个二分类问题。请用 --positive 选定它，并去掉 --all-classes。</translation>
    </message>
</context>
<context>
    <name>Twin</name>
    <message>
        <source>Penalty c₁</source>
        <translation>惩罚参数 c₁</translation>
    </message>
    <message>
        <source>How hard plane 1 pushes the negative class away, rather than staying close to its own.</source>
        <translation>平面 1 在多大程度上优先推开负类，而不是贴近本类。</translation>
    </message>
    <message>
        <source>Penalty c₂</source>
        <translation>惩罚参数 c₂</translation>
    </message>
    <message>
        <source>How hard plane 2 pushes the positive class away, rather than staying close to its own.</source>
        <translation>平面 2 在多大程度上优先推开正类，而不是贴近本类。</translation>
    </message>
    <message>
        <source>Ridge λ</source>
        <translation>正则项 λ</translation>
    </message>
    <message>
        <source>Keeps w and b small. Automatic is 0, or 0.01 with a kernel, which always has at least 0.000001.</source>
        <translation>使 w 和 b 保持较小。“自动”为 0；使用核函数时为 0.01，且至少为 0.000001。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>How the nearer plane is chosen: by |f| / ‖w‖, or by |f| alone.</source>
        <translation>如何判断哪个平面更近：按 |f| / ‖w‖，还是只按 |f|。</translation>
    </message>
    <message>
        <source>Perpendicular</source>
        <translation>垂直距离</translation>
    </message>
    <message>
        <source>Raw value</source>
        <translation>函数值</translation>
    </message>
    <message>
        <source>Twin SVM</source>
        <translation>孪生支持向量机</translation>
    </message>
    <message>
        <source>Least squares twin SVM</source>
        <translation>最小二乘孪生支持向量机</translation>
    </message>
</context>
<context>
    <name>TwinDerivation</name>
    <message>
        <source>The rows of A are the %1 points of %2. The rows of B are the %3 points of %4.</source>
        <translation>A 的各行是 %2 的 %1 个点，B 的各行是 %4 的 %3 个点。</translation>
    </message>
    <message>
        <source>With a kernel, K(A, C) takes the place of A and K(B, C) that of B, where C holds all the points. So w has one entry for each point.</source>
        <translation>使用核函数时，用 K(A, C) 代替 A，K(B, C) 代替 B，其中 C 包含全部样本。因此每个样本对应 w 的一个分量。</translation>
    </message>
    <message>
        <source>A column of ones, e, carries b:</source>
        <translation>添加全一列 e，用来容纳 b：</translation>
    </message>
    <message>
        <source>The stages that follow derive plane %1. The Focus setting chooses the plane.</source>
        <translation>以下各步推导平面 %1。可用“聚焦”选择平面。</translation>
    </message>
    <message>
        <source>Plane %1 stays close to %2, and keeps %3 at a value of 1 or more to one side.</source>
        <translation>平面 %1 贴近 %2，并使 %3 位于同一侧，函数值的绝对值至少为 1。</translation>
    </message>
    <message>
        <source>A point that falls short of the dashed line pays its slack q, at the price c.</source>
        <translation>没有到达虚线的点，要按单价 c 为松弛变量 q 付出代价。</translation>
    </message>
    <message>
        <source>The same problem, point by point:</source>
        <translation>同一个问题，逐点写出：</translation>
    </message>
    <message>
        <source>Only the other class is constrained, so this problem has %1 constraints with a multiplier. An SVM would have %2.</source>
        <translation>只有另一类受到约束，所以此问题有 %1 个带乘子的约束，而支持向量机有 %2 个。</translation>
    </message>
    <message>
        <source>Each constraint joins the objective, with a multiplier that is never negative.</source>
        <translation>把每个约束乘以一个非负的乘子，并入目标函数。</translation>
    </message>
    <message>
        <source>The first multiplier of a point is the force with which it pushes the plane away. The points that push are the support vectors.</source>
        <translation>一个点的第一个乘子，就是它推开平面的力。有推力的点就是支持向量。</translation>
    </message>
    <message>
        <source>L is flat along w, along b and along q:</source>
        <translation>L 对 w、b 和 q 的偏导数都为零：</translation>
    </message>
    <message>
        <source>The first two are one equation, and the third bounds the multipliers:</source>
        <translation>前两式可合并为一式，第三式给出乘子的范围：</translation>
    </message>
    <message>
        <source>The constraints hold:</source>
        <translation>约束成立：</translation>
    </message>
    <message>
        <source>L is stationary:</source>
        <translation>L 的梯度为零：</translation>
    </message>
    <message>
        <source>A point beyond the dashed line does not push, and one with slack pushes with all of c:</source>
        <translation>虚线之外的点没有推力，有松弛的点推力达到 c：</translation>
    </message>
    <message>
        <source>Putting the plane back into L leaves only the multipliers:</source>
        <translation>把平面代回 L，就只剩下乘子：</translation>
    </message>
    <message>
        <source>The multipliers give the plane back:</source>
        <translation>由乘子还原出平面：</translation>
    </message>
    <message>
        <source>The other class is now drawn to the dashed line from both sides, and its errors are squared.</source>
        <translation>现在另一类的点从两侧被拉向虚线，其误差按平方计算。</translation>
    </message>
    <message>
        <source>With no constraints left, a gradient of 0 is one linear system:</source>
        <translation>没有了约束，令梯度为 0，就得到一个线性方程组：</translation>
    </message>
    <message>
        <source>A point takes the class of the plane with the smaller raw value.</source>
        <translation>哪个平面的函数值绝对值更小，样本就归哪一类。</translation>
    </message>
    <message>
        <source>A point takes the class of the nearer plane.</source>
        <translation>样本离哪个平面更近，就归哪一类。</translation>
    </message>
    <message>
        <source>Without the division the boundary leans towards the plane with the longer w.</source>
        <translation>不做除法时，边界会偏向 w 较长的那个平面。</translation>
    </message>
    <message>
        <source>Two lines are equally near on both of their angle bisectors, so both are boundary.</source>
        <translation>两条角平分线上的点到两条直线的距离都相等，所以它们都是边界。</translation>
    </message>
    <message>
        <source>Press P and drag the probe to measure any place.</source>
        <translation>按 P 键并拖动探针，可测量任意位置。</translation>
    </message>
    <message>
        <source>s.t.</source>
        <translation>s.t.</translation>
    </message>
    <message>
        <source>This class is too small or too straight for that matrix to have an inverse. The plane is the limit as a ridge λ shrinks to 0.</source>
        <translation>这一类的点太少或共线，该矩阵不可逆。所示平面是正则项 λ 趋于 0 时的极限。</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>The decision rule</source>
        <translation>决策规则</translation>
    </message>
    <message>
        <source>The primal problem</source>
        <translation>原始问题</translation>
    </message>
    <message>
        <source>The primal as sums</source>
        <translation>原始问题的求和形式</translation>
    </message>
    <message>
        <source>The Lagrangian</source>
        <translation>拉格朗日函数</translation>
    </message>
    <message>
        <source>Stationarity</source>
        <translation>驻点条件</translation>
    </message>
    <message>
        <source>The KKT conditions</source>
        <translation>KKT 条件</translation>
    </message>
    <message>
        <source>The dual problem</source>
        <translation>对偶问题</translation>
    </message>
    <message>
        <source>The plane</source>
        <translation>还原平面</translation>
    </message>
</context>
<context>
    <name>TwinDrawing</name>
    <message>
        <source>boundary</source>
        <translation>分类边界</translation>
    </message>
    <message>
        <source>residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>slack</source>
        <translation>松弛变量</translation>
    </message>
    <message>
        <source>Both classes have the same centre, so no tilt gains anything. The optimum is w = 0, and there are no planes to draw.</source>
        <translation>两类的中心重合，任何倾斜都没有好处。最优解是 w = 0，没有平面可画。</translation>
    </message>
    <message>
        <source>Each class lies all round the other, so at this c the optimum is w = 0 for both planes. Try a smaller c.</source>
        <translation>两类相互环绕，在当前的 c 下两个平面的最优解都是 w = 0。请试试更小的 c。</translation>
    </message>
    <message>
        <source>Plane %1 has vanished: the other class lies all round its own, so the optimum is w = 0. Try a smaller c.</source>
        <translation>平面 %1 消失了：另一类环绕着它的本类，最优解是 w = 0。请试试更小的 c。</translation>
    </message>
    <message>
        <source>Every multiplier is still 0, so w = 0 and there are no planes yet.</source>
        <translation>所有乘子仍为 0，所以 w = 0，还没有平面。</translation>
    </message>
    <message>
        <source>The multipliers of plane %1 are still 0, so it has not appeared yet.</source>
        <translation>平面 %1 的乘子仍为 0，所以它还没有出现。</translation>
    </message>
    <message>
        <source>The two planes coincide, so every place is a tie, and a tie goes to the positive class.</source>
        <translation>两个平面重合，处处距离相等，此时一律判为正类。</translation>
    </message>
</context>
<context>
    <name>TwinPresenter</name>
    <message>
        <source>Focus</source>
        <translation>聚焦</translation>
    </message>
    <message>
        <source>Shows one plane’s problem alone: the residuals of its own class and the slacks of the other.</source>
        <translation>只显示一个平面的问题：本类的残差和另一类的松弛变量。</translation>
    </message>
    <message>
        <source>Both planes</source>
        <translation>两个平面</translation>
    </message>
    <message>
        <source>Plane 1</source>
        <translation>平面 1</translation>
    </message>
    <message>
        <source>Plane 2</source>
        <translation>平面 2</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>分类边界</translation>
    </message>
    <message>
        <source>Where both planes are equally near, with the regions tinted.</source>
        <translation>到两个平面距离相等之处，并为各区域着色。</translation>
    </message>
    <message>
        <source>f₁ = −1, f₂ = +1</source>
        <translation>f₁ = −1, f₂ = +1</translation>
    </message>
    <message>
        <source>The dashed line that each plane wants the other class to be beyond.</source>
        <translation>每个平面都希望另一类位于这条虚线之外。</translation>
    </message>
    <message>
        <source>Support vectors</source>
        <translation>支持向量</translation>
    </message>
    <message>
        <source>Marks the points whose multiplier is above 0.</source>
        <translation>标出乘子大于 0 的点。</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>乘子</translation>
    </message>
    <message>
        <source>Primal</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Dual</source>
        <translation>对偶</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>twin, c₁ = %1, c₂ = %2</source>
        <translation>孪生，c₁ = %1，c₂ = %2</translation>
    </message>
    <message>
        <source>Support vectors: every point</source>
        <translation>支持向量：全部样本</translation>
    </message>
    <message>
        <source>No QP: two linear systems</source>
        <translation>无需二次规划：两个线性方程组</translation>
    </message>
    <message>
        <source>Support vectors: %1 and %2</source>
        <translation>支持向量：%1 个和 %2 个</translation>
    </message>
    <message>
        <source>Two QPs, of %1 and %2 variables</source>
        <translation>两个二次规划，%1 个和 %2 个变量</translation>
    </message>
    <message>
        <source>Each class has one plane that hugs it, with the penalty c₁. The nearest plane wins.</source>
        <translation>每一类都有一个贴近它的平面，惩罚参数均为 c₁。样本归入最近的平面所属的类。</translation>
    </message>
</context>
<context>
    <name>TwinText</name>
    <message>
        <source>Step %1: %2 pushes plane %3</source>
        <translation>第 %1 步：%2 推动平面 %3</translation>
    </message>
    <message>
        <source>clipped to</source>
        <translation>剪辑为</translation>
    </message>
    <message>
        <source>The 1, the residuals and the slacks are values of %1, not distances.</source>
        <translation>这里的 1、残差和松弛变量都是 %1 的函数值，不是距离。</translation>
    </message>
    <message>
        <source>The 1, the residuals and the slacks are values of %1, not distances. Here a value of 1 is a distance of %2.</source>
        <translation>这里的 1、残差和松弛变量都是 %1 的函数值，不是距离。此时函数值 1 对应的距离为 %2。</translation>
    </message>
    <message>
        <source>The probe at %1</source>
        <translation>探针位于 %1</translation>
    </message>
    <message>
        <source>A tie goes to the positive class: %1.</source>
        <translation>距离相等，判为正类：%1。</translation>
    </message>
    <message>
        <source>Plane %1 has the smaller raw value: %2.</source>
        <translation>平面 %1 的函数值绝对值更小：%2。</translation>
    </message>
    <message>
        <source>Plane %1 is nearer: %2.</source>
        <translation>平面 %1 更近：%2。</translation>
    </message>
    <message>
        <source>Plane %1 hugs %2:</source>
        <translation>平面 %1 贴近 %2：</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Q is the matrix of the dual problem.</source>
        <translation>Q 是对偶问题中的矩阵。</translation>
    </message>
    <message>
        <source>This class is too thin to fix its plane, so the multipliers on the dashed line move together.</source>
        <translation>这一类的分布太窄，不足以确定它的平面，所以虚线上各点的乘子一起调整。</translation>
    </message>
    <message>
        <source>Each cost is the residuals of the plane’s own class plus the slacks of the other.</source>
        <translation>每个代价都是本类的残差加上另一类的松弛变量。</translation>
    </message>
</context>
<context>
    <name>UpdateText</name>
    <message>
        <source>Converged: no point is misclassified.</source>
        <translation>已收敛：没有误分类点。</translation>
    </message>
    <message>
        <source>Not separable, so the updates would never end. The pocket keeps the best boundary so far: step %1, with %2 misclassified.</source>
        <translation>线性不可分，更新永远不会停止。口袋保留目前最好的分界：第 %1 步，有 %2 个误分类点。</translation>
    </message>
    <message>
        <source>Stopped at the step limit. The classes are separable, so more updates would get there.</source>
        <translation>已达到步数上限。两类线性可分，继续更新终会收敛。</translation>
    </message>
    <message>
        <source>These points are misclassified. The update uses one of them.</source>
        <translation>这些是误分类点，本次更新使用其中一个。</translation>
    </message>
    <message>
        <source>Click a ringed point to pick it yourself.</source>
        <translation>单击带圈的点，可以自己选取。</translation>
    </message>
    <message>
        <source>Update %1, your pick</source>
        <translation>第 %1 次更新（你选的点）</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>第 %1 次更新</translation>
    </message>
    <message>
        <source>Step on, or click a ringed point to use it for the first update.</source>
        <translation>前进一步，或单击带圈的点，用它做第一次更新。</translation>
    </message>
    <message>
        <source>M is empty, so the sum has no terms.</source>
        <translation>M 是空集，求和式中没有任何项。</translation>
    </message>
    <message>
        <source>These mistakes have a score of 0 and cost nothing, so zero loss is not the end.</source>
        <translation>这些误分类点的函数值为 0，不产生损失，所以损失为零并不意味着结束。</translation>
    </message>
    <message>
        <source>An update steps against the gradient of just one of the terms.</source>
        <translation>每次更新只沿其中一项的负梯度方向前进。</translation>
    </message>
</context>
<context>
    <name>ViewActions</name>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step forwards</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>Scrub forwards</source>
        <translation>快进</translation>
    </message>
    <message>
        <source>Scrub back</source>
        <translation>快退</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减慢</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大视图</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小视图</translation>
    </message>
    <message>
        <source>Fit the points</source>
        <translation>显示全部样本</translation>
    </message>
    <message>
        <source>Equal scale on both axes</source>
        <translation>两轴比例相同</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>下一个标签页</translation>
    </message>
</context>
<context>
    <name>WeightSpacePanel</name>
    <message>
        <source>Weight space</source>
        <translation>权重空间</translation>
    </message>
    <message>
        <source>Each point allows one side of its line. The green region suits them all.</source>
        <translation>每个点只允许它那条直线的一侧。绿色区域满足所有的点。</translation>
    </message>
    <message>
        <source>Each point allows one side of its line. At this %1, no weights in sight suit them all.</source>
        <translation>每个点只允许它那条直线的一侧。在当前的 %1 下，图中没有权重能满足所有的点。</translation>
    </message>
    <message>
        <source>Deeper red is more loss, with %1 and the extra weights held where they are now.</source>
        <translation>红色越深，损失越大；%1 和额外输入的权重保持当前值。</translation>
    </message>
    <message>
        <source>Deeper red is more loss, with %1 held where it is now.</source>
        <translation>红色越深，损失越大；%1 保持当前值。</translation>
    </message>
    <message>
        <source>The shading is that of a sample of %1 points.</source>
        <translation>着色是按抽取的 %1 个点计算的。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
</context>
<context>
    <name>planelab::CaptionBar</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Slide %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
</context>
<context>
    <name>planelab::ChartPanel</name>
    <message>
        <source>Chart of the training</source>
        <translation>训练曲线</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>planelab::ConfusionView</name>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>%1 predicted as %2: %3</source>
        <translation>%1 被判为 %2：%3</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>实际</translation>
    </message>
</context>
<context>
    <name>planelab::DataForm</name>
    <message>
        <source>All classes</source>
        <translation>全部类别</translation>
    </message>
    <message>
        <source>Trains each class against the rest, and gives each place to the class that claims it most.</source>
        <translation>对每一类做“一对其余”训练，每个位置归入得分最高的类。</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>正类</translation>
    </message>
    <message>
        <source>The class that the model learns to tell from the other.</source>
        <translation>模型要从其他类别中区分出来的那一类。</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>负类</translation>
    </message>
    <message>
        <source>One other class, or all the others together.</source>
        <translation>另外某一类，或其余所有类别。</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>The column that is drawn along this axis.</source>
        <translation>画在这个坐标轴上的列。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>修改%1</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其余各类</translation>
    </message>
</context>
<context>
    <name>planelab::ExplanationView</name>
    <message>
        <source>Copy as LaTeX</source>
        <translation>复制为 LaTeX</translation>
    </message>
</context>
<context>
    <name>planelab::FigureDialog</name>
    <message>
        <source>Show the step&apos;s formulas beside the plot</source>
        <translation>在图旁显示这一步的公式</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Export the figure</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>Export the training run</source>
        <translation>导出训练过程</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>Folder of numbered PNG frames</source>
        <translation>带编号的 PNG 帧（文件夹）</translation>
    </message>
    <message>
        <source>A longer run skips steps, more and more towards its end.</source>
        <translation>步数更多时会跳过一些步，越到后面跳得越多。</translation>
    </message>
    <message>
        <source>Most steps shown</source>
        <translation>最多显示步数</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Usual sizes</source>
        <translation>常用尺寸</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Sharp slide</source>
        <translation>高清幻灯片</translation>
    </message>
    <message>
        <source>4:3 slide</source>
        <translation>4:3 幻灯片</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>宽度（像素）</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>高度（像素）</translation>
    </message>
</context>
<context>
    <name>planelab::Filing</name>
    <message>
        <source>Unsaved work would not survive a crash. %1</source>
        <translation>一旦程序崩溃，未保存的内容将会丢失。%1</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation>清空此列表</translation>
    </message>
    <message>
        <source>Open copied cells</source>
        <translation>打开已复制的单元格</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Unsaved work from an earlier run cannot be read, and is kept as it is. %1</source>
        <translation>上次运行时未保存的内容无法读取，已原样保留。%1</translation>
    </message>
    <message>
        <source>This is your unsaved work, recovered from the last run.</source>
        <translation>这是从上次运行中恢复的未保存内容。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Planelab scenes</source>
        <translation>Planelab 场景</translation>
    </message>
    <message>
        <source>The scene was not saved, and any earlier file is as it was.</source>
        <translation>场景未能保存，原有文件没有改动。</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>未保存的内容</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要保存对 %1 的修改吗？</translation>
    </message>
    <message>
        <source>You had unsaved changes to %1 when you opened another file. Save them?</source>
        <translation>打开其他文件时，%1 还有未保存的修改。要保存吗？</translation>
    </message>
</context>
<context>
    <name>planelab::GeneralisationPanel</name>
    <message>
        <source>Generalisation</source>
        <translation>泛化</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调参</translation>
    </message>
    <message>
        <source>Adopt a cell of the map</source>
        <translation>采用热力图中的参数</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>留出</translation>
    </message>
    <message>
        <source>The share of each class that training never sees. These points are drawn hollow.</source>
        <translation>每一类中不参与训练的比例。这些点画成空心。</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>The training points are dealt into this many parts, and each is predicted from the others.</source>
        <translation>把训练样本分成这么多份，每一份都用其余各份训练出的模型来预测。</translation>
    </message>
    <message>
        <source>Change the held-out share</source>
        <translation>修改留出比例</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>The accuracy at this step on the points that the model learns from.</source>
        <translation>这一步的模型在训练样本上的准确率。</translation>
    </message>
    <message>
        <source>The accuracy at this step on the hollow points.</source>
        <translation>这一步的模型在空心点上的准确率。</translation>
    </message>
    <message>
        <source>Cross-validated</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>The accuracy when each fold is predicted by a model trained on the others.</source>
        <translation>每一折都用其余各折训练出的模型来预测时的准确率。</translation>
    </message>
    <message>
        <source>Adopts the settings with the best cross-validated accuracy.</source>
        <translation>采用交叉验证准确率最高的参数。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cross-validated accuracy (%) of %1 against %2</source>
        <translation>%1 对 %2 的交叉验证准确率 (%)</translation>
    </message>
    <message>
        <source>Cross-validated accuracy (%). Click a cell.</source>
        <translation>交叉验证准确率 (%)。点击格子即可采用。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>%1-fold</source>
        <translation>%1 折</translation>
    </message>
    <message>
        <source>Tuned: %1.</source>
        <translation>调参结果：%1。</translation>
    </message>
    <message>
        <source>Fold by fold: %1.</source>
        <translation>各折结果：%1。</translation>
    </message>
    <message>
        <source>Expect %1 on new points: that is the nested score, whose test folds had no say in the tuning.</source>
        <translation>在新样本上预计为 %1：这是嵌套交叉验证的结果，其测试折没有参与调参。</translation>
    </message>
    <message>
        <source>Best: %1 (%2).</source>
        <translation>最佳：%1（%2）。</translation>
    </message>
</context>
<context>
    <name>planelab::HandoutJob</name>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
</context>
<context>
    <name>planelab::ImportDialog</name>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Point, as in 1,234.5</source>
        <translation>句点，如 1,234.5</translation>
    </message>
    <message>
        <source>Comma, as in 1.234,5</source>
        <translation>逗号，如 1.234,5</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Positive class</source>
        <translation>正类</translation>
    </message>
    <message>
        <source>Negative class</source>
        <translation>负类</translation>
    </message>
    <message>
        <source>Classes to keep</source>
        <translation>保留的类别</translation>
    </message>
    <message>
        <source>%1, and the rest as one</source>
        <translation>%1，其余合为一类</translation>
    </message>
    <message>
        <source>%1, and no others</source>
        <translation>%1，舍弃其余</translation>
    </message>
    <message>
        <source>The rows as they were read</source>
        <translation>读取到的各行</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>All the others</source>
        <translation>其余所有类别</translation>
    </message>
    <message>
        <source>Check that it reads well as %1.</source>
        <translation>请确认按 %1 读取的内容是否正常。</translation>
    </message>
    <message>
        <source>Points: %L1.</source>
        <translation>样本数：%L1。</translation>
    </message>
    <message>
        <source>The plane shows up to %1 of these %2 classes: the chosen ones, and then the largest.</source>
        <translation>平面至多显示这 %2 个类别中的 %1 个：先是所选的类别，再是样本最多的类别。</translation>
    </message>
</context>
<context>
    <name>planelab::Inspector</name>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>This needs a trained model.</source>
        <translation>需要先有训练好的模型。</translation>
    </message>
</context>
<context>
    <name>planelab::LessonEditor</name>
    <message>
        <source>Slides</source>
        <translation>各页</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步进</translation>
    </message>
    <message>
        <source>How often Page Down moves along the timeline before the next slide. It starts from the step at which the slide was added.</source>
        <translation>翻到下一页之前，Page Down 沿时间轴前进多少次。起点是添加本页时所在的那一步。</translation>
    </message>
    <message>
        <source>Steps in each move</source>
        <translation>每次前进的步数</translation>
    </message>
    <message>
        <source>Predict first</source>
        <translation>先预测</translation>
    </message>
    <message>
        <source>Hides each result until the class has guessed.</source>
        <translation>先隐藏每一步的结果，等学生预测之后再揭晓。</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Shows this step&apos;s formulas beside the plot.</source>
        <translation>在图旁显示这一步的公式。</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>标签页</translation>
    </message>
    <message>
        <source>Shows the slide&apos;s open tab beside the plot.</source>
        <translation>在图旁显示本页打开的标签页。</translation>
    </message>
</context>
<context>
    <name>planelab::LessonFiles</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>PDF handout</source>
        <translation>PDF 讲义</translation>
    </message>
    <message>
        <source>Save the changes to the lesson “%1”?</source>
        <translation>要保存对课程“%1”的修改吗？</translation>
    </message>
    <message>
        <source>Unsaved slides would not survive a crash. %1</source>
        <translation>一旦程序崩溃，未保存的课程将会丢失。%1</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>保存课程</translation>
    </message>
    <message>
        <source>This is your unsaved lesson, recovered from the last run.</source>
        <translation>这是从上次运行中恢复的未保存课程。</translation>
    </message>
</context>
<context>
    <name>planelab::LessonRun</name>
    <message>
        <source>Restore this slide</source>
        <translation>还原本页</translation>
    </message>
</context>
<context>
    <name>planelab::MainWindow</name>
    <message>
        <source>Click to add a point, or right-click for the other class. Space plays the training.</source>
        <translation>单击添加一个点，右击添加另一类的点。按空格键播放训练过程。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
</context>
<context>
    <name>planelab::MapView</name>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Map of cross-validated accuracy</source>
        <translation>交叉验证准确率热力图</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>无结果</translation>
    </message>
</context>
<context>
    <name>planelab::Opener</name>
    <message>
        <source>Pasted cells</source>
        <translation>粘贴的单元格</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Tables and scenes</source>
        <translation>表格和场景</translation>
    </message>
    <message>
        <source>Planelab scenes</source>
        <translation>Planelab 场景</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
</context>
<context>
    <name>planelab::ParameterForm</name>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>planelab::PlaneArea</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
</context>
<context>
    <name>planelab::PlaneView</name>
    <message>
        <source>The plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>The plane of the compared model</source>
        <translation>对比模型的平面</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>正在训练…</translation>
    </message>
</context>
<context>
    <name>planelab::PointsPanel</name>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>添加一个点</translation>
    </message>
    <message>
        <source>Edit a point</source>
        <translation>编辑点</translation>
    </message>
    <message>
        <source>A coordinate must be a number such as -1.5, at most %1 in size, not “%2”.</source>
        <translation>坐标必须是数值（如 -1.5），绝对值至多为 %1，不能是“%2”。</translation>
    </message>
    <message>
        <source>The class must be one of %1, not “%2”.</source>
        <translation>类别必须是 %1 之一，不能是“%2”。</translation>
    </message>
    <message>
        <source>Table of points</source>
        <translation>样本表</translation>
    </message>
</context>
<context>
    <name>planelab::Prediction</name>
    <message>
        <source>guess</source>
        <translation>预测</translation>
    </message>
</context>
<context>
    <name>planelab::PredictionPanel</name>
    <message>
        <source>Predict step %1</source>
        <translation>预测第 %1 步</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>The step uses this positive point.</source>
        <translation>这一步使用这个正例。</translation>
    </message>
    <message>
        <source>The step uses this negative point.</source>
        <translation>这一步使用这个负例。</translation>
    </message>
    <message>
        <source>Drag the line to where you expect it, or type the new weights.</source>
        <translation>把直线拖到你预计的位置，或者输入新的权重。</translation>
    </message>
    <message>
        <source>How will the boundary move?</source>
        <translation>边界会怎样移动？</translation>
    </message>
    <message>
        <source>Exactly right.</source>
        <translation>完全正确。</translation>
    </message>
    <message>
        <source>The answer has w = 0, so there is no line at all.</source>
        <translation>答案是 w = 0，根本没有直线。</translation>
    </message>
    <message>
        <source>The guess has w = 0, which is no line.</source>
        <translation>预测的是 w = 0，它不构成直线。</translation>
    </message>
    <message>
        <source>The right line, with its weights at another scale.</source>
        <translation>直线对了，只是权重相差一个倍数。</translation>
    </message>
    <message>
        <source>The guess is parallel to the answer.</source>
        <translation>预测的直线与答案平行。</translation>
    </message>
    <message>
        <source>The guess is turned %1° from the answer.</source>
        <translation>预测的直线与答案相差 %1°。</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Reveal the result</source>
        <translation>揭晓结果</translation>
    </message>
    <message>
        <source>Your guess at %1</source>
        <translation>你预测的 %1</translation>
    </message>
</context>
<context>
    <name>planelab::Sidebar</name>
    <message>
        <source>Change the seed</source>
        <translation>修改随机种子</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
</context>
<context>
    <name>planelab::StepsPanel</name>
    <message>
        <source>Table of updates</source>
        <translation>更新过程表</translation>
    </message>
</context>
<context>
    <name>planelab::TablePreview</name>
    <message>
        <source>label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>up</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>id</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
</context>
<context>
    <name>planelab::Timeline</name>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Drag to go to any step.</source>
        <translation>拖动可跳到任意一步。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Steps a second while playing.</source>
        <translation>播放时每秒的步数。</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1 步/秒</translation>
    </message>
    <message>
        <source>%1 of %2 misclassified</source>
        <translation>误分类 %1 个，共 %2 个</translation>
    </message>
    <message>
        <source>Exact solution</source>
        <translation>精确解</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
</context>
<context>
    <name>planelab::WeightEditor</name>
    <message>
        <source>Table of weights</source>
        <translation>权重表</translation>
    </message>
    <message>
        <source>Click a number to type another, or drag its wire up or down in the diagram.</source>
        <translation>单击数字即可修改，也可以在图中上下拖动对应的连线。</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>神经元</translation>
    </message>
</context>
<context>
    <name>planelab::WiringView</name>
    <message>
        <source>Diagram of the units and their weights</source>
        <translation>神经元及其权重的示意图</translation>
    </message>
</context>
<context>
    <name>planelab::Workspace</name>
    <message>
        <source>Change %1</source>
        <translation>修改%1</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>载入%1</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>切换到%1</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>全部类别</translation>
    </message>
</context>
</TS>
