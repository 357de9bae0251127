#include "views/panels/value_editor.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSlider>
#include <algorithm>
#include <cmath>
#include <limits>

#include "views/common/widgets.h"

namespace refract::views {
namespace {

class ValueEditor final : public QWidget {
public:
  ValueEditor(const ReflectedValue& uniform, const DeclaredInput& declared, Components value,
              std::function<void(const Components&)> changed)
      : name_(toQt(uniform.name)), type_(uniform.type), value_(std::move(value)), changed_(std::move(changed)) {
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setVerticalSpacing(2);
    if (uniform.count > 1) {
      addList();
      return;
    }
    for (int i = 0; i < std::ssize(value_); ++i) {
      if (type_->scalar == Scalar::Bool) {
        addSwitch(i);
      } else if (type_->isMatrix()) {
        grid_->addWidget(makeNumber(i), i % type_->rows, i / type_->rows);
        grid_->setColumnStretch(type_->columns, 1);
      } else {
        addSlider(i, declared);
      }
    }
    static const QRegularExpression kColour("colou?r|tint|albedo|diffuse|emissive|ambient",
                                            QRegularExpression::CaseInsensitiveOption);
    if (type_->isVector() && type_->scalar == Scalar::Float && type_->rows >= 3 && name_.contains(kColour)) addColour();
  }

private:
  void set(int component, double number) {
    value_[component] = number;
    paintSwatch();
    changed_(value_);
  }

  QString nameOf(int component) const { return value_.size() == 1 ? name_ : name_ + QString("[%1]").arg(component); }

  void addSwitch(int component) {
    auto* box = new QCheckBox;
    box->setAccessibleName(nameOf(component));
    box->setChecked(value_[component] != 0);
    connect(box, &QCheckBox::toggled, this, [this, component](bool on) { set(component, on ? 1 : 0); });
    grid_->addWidget(box, 0, component);
    grid_->setColumnStretch(type_->rows, 1);
  }

  QDoubleSpinBox* makeNumber(int component) {
    auto* number = new QDoubleSpinBox;
    const bool whole = type_->scalar != Scalar::Float;
    number->setAccessibleName(nameOf(component));
    number->setLocale(QLocale::c());
    number->setButtonSymbols(QAbstractSpinBox::NoButtons);
    number->setAlignment(Qt::AlignRight);
    number->setDecimals(whole ? 0 : 4);
    number->setSingleStep(whole ? 1 : 0.01);
    if (type_->scalar == Scalar::Uint)
      number->setRange(0, std::numeric_limits<std::uint32_t>::max());
    else
      number->setRange(std::numeric_limits<std::int32_t>::min(), std::numeric_limits<std::int32_t>::max());
    number->setFixedWidth(fontMetrics().horizontalAdvance("-000.00000"));
    number->setValue(value_[component]);
    connect(number, &QDoubleSpinBox::valueChanged, this, [this, component](double now) { set(component, now); });
    numbers_.push_back(number);
    return number;
  }

  // Without declared ends it runs from 0 to 1, or to 16 for whole numbers. It grows to take in what is typed beside it.
  void addSlider(int component, const DeclaredInput& declared) {
    QDoubleSpinBox* number = makeNumber(component);
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(nameOf(component));
    const int steps = type_->scalar == Scalar::Float ? 1000 : 1;
    const auto positionOf = [steps](double at) {
      constexpr double kFarthest = 1e9;
      return static_cast<int>(std::clamp(std::round(at * steps), -kFarthest, kFarthest));
    };
    const auto endFrom = [&](const Components& ends, double usual) {
      return positionOf(component < std::ssize(ends) ? ends[component] : usual);
    };
    slider->setRange(endFrom(declared.minimum, 0), endFrom(declared.maximum, steps == 1 ? 16 : 1));
    slider->setSingleStep(std::max(1, steps / 100));
    slider->setPageStep(std::max(1, steps / 10));
    const auto follow = [slider, positionOf](double now) {
      const int position = positionOf(now);
      const QSignalBlocker quiet(slider);
      slider->setRange(std::min(slider->minimum(), position), std::max(slider->maximum(), position));
      slider->setValue(position);
    };
    follow(number->value());
    connect(number, &QDoubleSpinBox::valueChanged, slider, follow);
    connect(slider, &QSlider::valueChanged, number, [number, steps](int at) { number->setValue(1.0 * at / steps); });
    grid_->addWidget(slider, component, 1);
    grid_->addWidget(number, component, 2);
  }

  QColor colour() const {
    const auto channel = [this](int i) { return static_cast<float>(std::clamp(value_[i], 0.0, 1.0)); };
    return QColor::fromRgbF(channel(0), channel(1), channel(2));
  }

  void paintSwatch() {
    if (!swatch_) return;
    QPixmap patch(swatch_->iconSize());
    patch.fill(colour());
    swatch_->setIcon(patch);
  }

  void addColour() {
    swatch_ = new QPushButton;
    swatch_->setToolTip(tr("Choose a Colour…"));
    swatch_->setIconSize({32, 32});
    paintSwatch();
    connect(swatch_, &QPushButton::clicked, this, [this] {
      // It goes with this editor, should the uniform vanish meanwhile.
      auto* dialog = new QColorDialog(colour(), this);
      dialog->setAttribute(Qt::WA_DeleteOnClose);
      connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& chosen) {
        numbers_[0]->setValue(chosen.redF());
        numbers_[1]->setValue(chosen.greenF());
        numbers_[2]->setValue(chosen.blueF());
      });
      dialog->open();
    });
    grid_->addWidget(swatch_, 0, 0, type_->rows, 1);
  }

  void addList() {
    QStringList words;
    for (const double number : value_) words += QString::number(number, 'g', QLocale::FloatingPointShortest);
    auto* list = new QLineEdit;
    list->setAccessibleName(name_);
    list->setMaxLength(std::numeric_limits<int>::max());
    list->setText(words.join(", "));
    list->setCursorPosition(0);
    auto* problem = new Notice("listProblem");
    connect(list, &QLineEdit::textEdited, this,
            [this, problem](const QString& text) { problem->say(parseList(text), Tone::Error); });
    grid_->addWidget(list, 0, 0);
    grid_->addWidget(problem, 1, 0);
  }

  // Returns what is wrong, if anything is.
  QString parseList(const QString& text) {
    static const QRegularExpression kSeparator("[,\\s]+");
    Components parsed;
    for (const QString& word : text.split(kSeparator, Qt::SkipEmptyParts)) {
      bool isNumber = false;
      parsed.push_back(word.toDouble(&isNumber));
      if (!isNumber) return tr("'%1' is not a number.").arg(word);
    }
    if (parsed.size() > value_.size()) return tr("There is room for %1 numbers.").arg(value_.size());
    parsed.resize(value_.size());
    value_ = std::move(parsed);
    changed_(value_);
    return {};
  }

  QString name_;
  const Type* type_;
  Components value_;
  std::function<void(const Components&)> changed_;
  QGridLayout* grid_ = new QGridLayout(this);
  std::vector<QDoubleSpinBox*> numbers_;
  QPushButton* swatch_ = nullptr;
};

}  // namespace

QWidget* makeValueEditor(const ReflectedValue& uniform, const DeclaredInput& declared, Components value,
                         std::function<void(const Components&)> changed) {
  return new ValueEditor(uniform, declared, std::move(value), std::move(changed));
}

}  // namespace refract::views
