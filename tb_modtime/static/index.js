var A,Yr,il,He,tr,eo,jr,Zt,Zr,nr,or,Qr,Pt=Symbol.for("pv"),to={},oo=[],al=/^m(i|n|o|s|text|space)$/,Jr=Array.isArray,sr=oo.slice,et=Object.assign;function Je(e){e&&e.parentNode&&e.remove()}function en(e,t,o){var r,s,i,a={},l=arguments.length;for(i in t)i=="key"?r=t[i]:i=="ref"&&typeof e!="function"?s=t[i]:a[i]=t[i];return l>2&&(a.children=l>3?sr.call(arguments,2):o),Nt(e,a,r,s,null)}function Nt(e,t,o,r,s){var i={type:e,props:t,key:o,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Pt,__v:s||++Yr,__i:-1,__u:0};return!s&&A.vnode&&A.vnode(i),i}function k(e){return e.children}function Qt(e,t){this.props=e,this.context=t,this.__g=0}function tt(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&tt(e.__,e.__i+1)}function rr(e){(8&e.__g||(e.__g|=8,He.push(e),eo++))&&tr==A.debounceRendering||((tr=A.debounceRendering)||queueMicrotask)(tn)}function tn(){try{for(var e,t,o,r,s,i,a,l=1;He.length;)if(A.__k&&A.__k(),He.length>l&&He.sort(jr),e=He.shift(),l=He.length,e&&8&e.__g&&(s=e.__P)&&(r=(t=e.__v).__e,i=[],a=[],(o=et({constructor:Pt},t)).__v=t.__v+1,A.vnode&&A.vnode(o),ir(s,o,t,e.__n,s.namespaceURI,32&t.__u?[r]:null,i,r||tt(t),32&t.__u,a),o.__v=t.__v,o.__.__k[o.__i]=o,sn(i,o,a),t.__=t.__e=null,o.__e!=r))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(c){return c&&(o.__e=c.__e)})}finally{(eo=He.length)&&(tr||queueMicrotask)(tn)}}function on(e,t,o,r,s,i,a,l,c,u,p){var d,f,m,h,b,_,v,y=r.__k||oo;for(Jr(t)||(t=[t]),c=ll(o,t,y,c,_=t.length),d=0;d<_;d++)(m=o.__k[d])!=null&&(f=~m.__i&&y[m.__i]||to,m.__i=d,v=ir(e,m,f,s,i,a,l,c,u,p),h=m.__e,(f.ref!=m.ref||8&f.__u)&&(f.ref&&ar(f.ref,null,m,f),m.ref&&p.push(m.ref,m.__c||h,m)),b=b||h,!(4&m.__u)||m.__v&&c&&c==f.__e&&typeof m.type=="function"?typeof m.type=="function"&&v!==void 0?c=v:h&&(c=h.nextSibling):c=rn(m,c,e,!f.__v),f.__&&(f.__=f.__e=null),m.__u&=-21);return o.__e=b,c}function ll(e,t,o,r,s){var i,a,l,c,u,p,d,f,m,h=o.length,b=h,_=0,v=0,y=e.__k=Array(s);for(i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=y[i]=Nt(null,a):Jr(a)?a=y[i]=Nt(k,{children:a}):a.constructor===Pt&&a.__b?a=y[i]=Nt(a.type,a.props,a.key,a.ref,a.__v):y[i]=a,c=i+_,a.__=e,a.__b=e.__b+1,l=null,~(u=a.__i=cl(a,o,c,b))&&(b--,(l=o[u])&&(l.__u|=2)),l&&l.__v?(a.__u|=16,u==c-1?_--:u==c+1?_++:u!=c&&(u>c?_--:_++,v=1)):(~u||(s>h?_--:s<h&&_++),typeof a.type!="function"&&(a.__u|=4))):y[i]=null;if(v){for(p=[],d=[],i=0;i<s;i++)if((a=y[i])&&16&a.__u){for(_=0,f=p.length;_<f;)p[m=_+f>>1]<a.__i?_=m+1:f=m;p[_]=a.__i,d[i]=_+1}for(_=p.length;i--;)d[i]&&(d[i]==_?_--:y[i].__u|=4)}if(b)for(i=0;i<h;i++)!(l=o[i])||2&l.__u||(l.__e==r&&(r=tt(l)),lr(l,l));return r}function rn(e,t,o,r){var s,i,a,l,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(a=s[i])&&(a.__=e,t=rn(a,t,o,!1));return t}for(t&&!t.parentNode&&(t=tt(e))&&!t.parentNode&&(t=null),l=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!r&&o.moveBefore&&l.parentNode?o.moveBefore(l,t):o.insertBefore(l,t||null)),t=l;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function cl(e,t,o,r){var s,i=e.key,a=e.type,l=t[o],c=l&&!(2&l.__u);if(l===null&&i==null||c&&i==l.key&&a==l.type)return o;if(r>(c?1:0)){for(s=o-1;s>=0;s--)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s;for(s=o+1;s<t.length;s++)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s}return-1}function Xr(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function jt(e,t,o,r,s){var i,a;if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)o&&t in o||Xr(e.style,t);if(o)for(t in o)r&&o[t]===r[t]||Xr(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof r=="function"||(a=or[t]||(or[t]=pl(t)),(e.__a||(e.__a={}))[t]=nr,i=t!=(t=t.replace(Zr,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),o?e.addEventListener(t,a,i):e.removeEventListener(t,a,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function pl(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[Zt]==null)t[Zt]=nr++;else if(t[Zt]<this.__a[e])return;return o(A.event?A.event(t):t)}}}function ir(e,t,o,r,s,i,a,l,c,u){var p,d,f,m,h,b,_,v,y,x,g,T,N,O,W,Re,be,ue,se=t.type;if(t.constructor!==Pt)return null;128&o.__u&&(c=32&o.__u,p=o.__c.__z)&&(t.__u|=c,d=i=[],p.nodeType==8?l=Jt(p,i):i.push(p),l=i[0]||l),(p=A.__b)&&p(t);e:if(typeof se=="function"){f=a.length;try{if(v=t.props,y=(p=se.prototype)&&p.render,x=(p=se.contextType)&&r[p.__c],g=p?x?x.props.value:p.__:r,(m=o.__c)?(t.__c=m,2&m.__g&&(m.__g|=1)):(y?t.__c=m=new se(v,g):(t.__c=m=new Qt(v,g),m.constructor=se,m.render=ml),x&&x.sub(m),m.state||(m.state={}),m.__n=r,m.__g|=8,m.__h=[],m.__k=[]),y&&(m.__s||(m.__s=m.state),se.getDerivedStateFromProps&&(m.__s==m.state&&(m.__s=et({},m.__s)),et(m.__s,se.getDerivedStateFromProps(v,m.__s)))),h=m.props,b=m.state,m.__v=t,o.__c){if(v!==h&&y&&!se.getDerivedStateFromProps&&m.componentWillReceiveProps&&m.componentWillReceiveProps(v,g),t.__v==o.__v&&!(8&m.__g)||!(4&m.__g)&&m.shouldComponentUpdate&&m.shouldComponentUpdate(v,m.__s,g)===!1){t.__v!=o.__v&&(m.props=v,m.state=m.__s,m.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(me){me&&(me.__=t)}),oo.push.apply(m.__h,m.__k),m.__k=[],m.__h.length&&a.push(m),l=tt(o);break e}m.componentWillUpdate&&m.componentWillUpdate(v,m.__s,g),y&&m.componentDidUpdate&&m.__h.push(function(){m.componentDidUpdate(h,b,_)})}else y&&!se.getDerivedStateFromProps&&m.componentWillMount&&m.componentWillMount(),y&&m.componentDidMount&&m.__h.push(m.componentDidMount);m.context=g,m.props=v,m.__P=e,m.__g&=-5,T=A.__r,N=y?1:25;do m.__g&=-9,T&&T(t),p=m.render(m.props,m.state=m.__s,m.context);while(8&m.__g&&--N);y&&(oo.push.apply(m.__h,m.__k),m.__k=[]),m.state=m.__s,m.getChildContext&&(r=et({},r,m.getChildContext())),y&&o.__c&&m.getSnapshotBeforeUpdate&&(_=m.getSnapshotBeforeUpdate(h,b)),O=p&&p.type===k&&p.key==null?p.props.children:p,v.__P&&(p=l,s=(e=v.__P).namespaceURI,c=i=null,o.props&&o.props.__P!=e&&(o.__k.some(function(me){me&&lr(me,me)}),o.__k=null),l=o.__k&&tt(o,0)),l=on(e,O,t,o,r,s,i,a,l,c,u),v.__P&&(t.__e=null,l=p),t.__u&=-161,d&&d.some(Je),m.__h.length&&a.push(m),1&m.__g&&(m.__g&=-4)}catch(me){if(a.length=f,t.__v=null,c||i)if(me&&me.then){if(t.__u|=128|c,i){for(~(be=i.indexOf(l||void 0))||(be=i.length);(ue=i[be-1])&&ue.nodeType==8;)be--;for(;be<i.length;be++)if(ue=i[be])if(i[be]=null,W){if(ue==Re)break}else{if(ue.nodeType!=8)break;ue.data.startsWith("$s")&&(Re=Jt(W=ue))}}if(!W){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;W=l}(p=Jt(W=t.__c.__z||(t.__c.__z=W)))?(t.__e=W,l=p):t.__e=l,l=l&&l.nextSibling}else i&&i.some(Je);else t.__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(Et){Et&&(Et.__=t)}),me&&me.then||nn(t),(p=o.__c)&&p.__v!=t&&((t.__c=p).__v=t),A.__e(me,t,o)}}else l=t.__e=ul(o.__e,t,o,r,s,i,a,c,u,e);return(p=A.diffed)&&p(t),l}function Jt(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.push(e)}}function nn(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(nn))}function sn(e,t,o){for(var r=0;r<o.length;)ar(o[r++],o[r++],o[r++]);A.__c&&A.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){A.__e(i,s.__v)}})}function ul(e,t,o,r,s,i,a,l,c,u){var p,d,f,m,h,b,_,v,y=o.props||to,x=t.props,g=t.type;if(g=="svg"?s="http://www.w3.org/2000/svg":g=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(p=0;p<i.length;p++)if((h=i[p])&&(g?h.localName==g:h.nodeType==3)){e=h,i[p]=null;break}}if(!e){if(v=u.ownerDocument||document,!g)return v.createTextNode(x);e=v.createElementNS(s,g,x.is?x:u),l&&(A.__m&&A.__m(t,i),l=!1),i=null}if(g){if(u=g=="template"&&e.content||e,i=g=="textarea"&&x.defaultValue!=null?null:i&&sr.call(u.childNodes),!l&&i)for(y={},p=0;p<e.attributes.length;p++)y[(h=e.attributes[p]).name]=h.value;for(p in y)h=y[p],p=="dangerouslySetInnerHTML"?f=h:p=="children"||p in x||p=="value"&&"defaultValue"in x||p=="checked"&&"defaultChecked"in x||jt(e,p,null,h,s);for(p in x)h=x[p],p=="children"?m=h:p=="dangerouslySetInnerHTML"?d=h:p=="value"?b=h:p=="checked"?_=h:l&&typeof h!="function"||y[p]===h||jt(e,p,h,y[p],s);d?(l||f&&(d.__html==f.__html||d.__html==e.innerHTML)||(e.innerHTML=d.__html),t.__k=[]):(f&&(e.textContent=""),(g=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&al.test(g))&&(s="http://www.w3.org/1999/xhtml"),on(u,m,t,o,r,s,i,a,i?i[0]:o.__k&&tt(o,0),l,c),i&&i.some(Je)),l&&g!="textarea"||(p="value",g=="progress"&&b==null?e.removeAttribute(p):b==null||b===e[p]&&(g!="progress"||b)||jt(e,p,b,y[p],s),p="checked",_!=null&&_!=e[p]&&jt(e,p,_,y[p],s))}else y===x||l&&e.data==x||(e.data=x);return e}function ar(e,t,o,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){A.__e(s,o)}}function lr(e,t,o){var r,s,i,a;if(A.unmount&&A.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||ar(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(l){A.__e(l,t)}r.__P=r.__n=null}if(r=e.__k)for(a=0;a<r.length;a++)r[a]&&lr(r[a],t,typeof e.type!="function"||o&&!e.props.__P);o||((r=e.__c)&&(r=r.__z)&&(s=Jt(r,i=[]))&&(r==e.__e&&i.some(Je),Je(s),Je(r)),Je(e.__e)),e.__e=e.__c=e.__=null}function ml(e,t,o){return this.constructor(e,o)}function an(e,t){var o,r,s,i;A.__&&A.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(o=e&&32&e.__u)?null:t.__k,t.__k=Nt(k,{children:[e]}),s=[],i=[],ir(t,t.__k,r||to,to,t.namespaceURI,r?null:t.firstChild?sr.call(t.childNodes):null,s,r?r.__e:t.firstChild,o,i),sn(s,t.__k,i),t.__k.props.children=null}function ro(e){function t(o){var r,s;return this.getChildContext||(r=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&r.forEach(function(a){a.__g|=4,rr(a)})},this.sub=function(i){r.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){r.delete(i),a&&a.call(i)}}),o.children}return t.__c="__cC"+Qr++,t.__=e,t.Provider=(t.Consumer=function(o,r){return o.children(r)}).contextType=t,t}A={__e:function(e,t,o,r){for(var s,i,a;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,r||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(l){e=l}}throw eo=0,e}},Yr=0,il=function(e){return e!=null&&e.constructor===Pt},Qt.prototype.setState=function(e,t){var o=this.__s;o&&o!=this.state||(o=this.__s=et({},this.state)),typeof e=="function"&&(e=e(et({},o),this.props)),e&&(et(o,e),this.__v&&(t&&this.__k.push(t),rr(this)))},Qt.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),rr(this))},Qt.prototype.render=k,He=[],eo=0,jr=function(e,t){return e.__v.__b-t.__v.__b},Zt=Symbol(),Zr=/(PointerCapture)$|Capture$/i,nr=0,or={},Qr=0;var ln=globalThis.document?.getElementById("modtime-report"),E=!!ln,dl;async function cn(e,t){let{title:o,has_trace:r,answers:s}=await(dl??=fl(ln.textContent));if(e==="recordings")return{folders:[],folder_to_record_in:"",problems:[],default:o,recordings:[{id:o,run:"",worker:"",rank:null,cycle:1,written_ms:0,version:"",has_trace:r,is_unreadable:!1}],has_diff:!!s.diff};let i=t.rows?null:s[`${e} ${t.module??""}`],a=s[e]?s[`${e} ${t.clock}`]??s[e]:i;if(!a)throw new Error("This report has such figures only for the heaviest single modules.");let{error:l}=a;if(l)throw new Error(l);return a}function fl(e){let t=Uint8Array.from(atob(e),o=>o.charCodeAt(0));return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("gzip"))).json()}var bn,ae,pn,cr=Object.is,Mt=0,_n=[],no=[],Z=A,un=Z.__r,mn=Z.diffed,dn=Z.__c,fn=Z.unmount;function Ot(e){var t=bn++;Z.__h&&Z.__h(ae,t,Mt||e),Mt=0;var o=ae.__H||(ae.__H={__:[],__h:[]});return o.__[t]||(o.__[t]={})}function P(e){return Mt=1,hl(xn,e)}function hl(e,t,o){var r,s=Ot(2);return s.t=e,s.__c||(s.__=[o?o(t):xn(void 0,t),function(i){var a=(s.__N||s.__)[0],l=s.t(a,i);cr(a,l)||(s.__N=[l,s.__[1]],s.__c.setState({}))}],s.__c=ae,ae.__f||(ae.__f=!0,ae.shouldComponentUpdate=(r=ae.shouldComponentUpdate,function(i,a,l){var c=this.__H;if(!c)return!0;var u=!1,p=this.props!=i;if(c.__.some(function(f){f.__N&&(u=!0,cr(f.__[0],f.__N[0])||(p=!0))}),r){var d=r.call(this,i,a,l);return u?d||p:d}return!u||p}))),s.__}function U(e,t){var o=Ot(3);!Z.__s&&ur(o.__H,t)&&(o.__P=!0,o.__=e,o.u=t,ae.__H.__h.push(o))}function _e(e,t){var o=Ot(4);!Z.__s&&ur(o.__H,t)&&(o.__P=!1,o.__=e,o.u=t,ae.__h.push(o))}function V(e){return Mt=5,S(function(){return{current:e}},[])}function S(e,t){var o=Ot(7);return ur(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function at(e,t){return Mt=8,S(function(){return e},t)}function lt(e){var t=ae.context[e.__c],o=Ot(9);return o.c=e,t?(o.__==null&&(o.__=!0,t.sub(ae)),t.props.value):e.__}function wn(e){for(var t,o=[],r=function(){try{Lt(t)}catch(s){e?Z.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},o.push(t))}};t=no.shift();)r();no=o}function gl(){var e;do for(wn(1);e=_n.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Lt),t.__h.some(pr),t.__h=[]}catch(o){t.__h=[],Z.__e(o,e.__v)}}while(no.length)}Z.__k=wn,Z.__r=function(e){un&&un(e);var t=e.__c,o=t.__H;o&&(ae==t?t.__h=[]:(o.__h.some(Lt),o.__h.some(pr)),o.__h=[],o.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),ae=t,bn=0},Z.diffed=function(e){mn&&mn(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&gn(_n.push(t)),t.__H.__.some(function(o){o.u&&(o.__H=o.u)})),ae=null},Z.__c=function(e,t){t.some(function(o){try{o.__h.some(Lt),o.__h=o.__h.filter(function(r){return!r.__||pr(r)})}catch(r){o.__h=[function(){throw r}]}}),dn&&dn(e,t)},Z.unmount=function(e){fn&&fn(e);var t,o,r=e.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}s.__P=o,gn(no.push(s))}else Lt(s)}catch(i){t=i}}),r.__H=void 0,t&&Z.__e(t,r.__v))};var hn=typeof requestAnimationFrame=="function";function bl(e){var t=function(){clearTimeout(o),hn&&cancelAnimationFrame(r),setTimeout(e)},o=setTimeout(t,35),r=hn&&requestAnimationFrame(t)}function gn(e){e!=1&&pn==Z.requestAnimationFrame||((pn=Z.requestAnimationFrame)||bl)(gl)}function Lt(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function pr(e){e.__c=e.__()}function ur(e,t){return!e||e.length!=t.length||t.some(function(o,r){return!cr(o,e[r])})}function xn(e,t){return typeof t=="function"?t(e):t}var _l=Symbol.for("pv"),wl=0;function n(e,t,o,r,s,i){t||(t={});var a,l,c=t;if("ref"in c&&typeof e!="function")for(l in c={},t)l=="ref"?a=t[l]:c[l]=t[l];var u={type:e,props:c,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:_l,__v:--wl,__i:-1,__u:0};return(s||i)&&(u.__source=s,u.__self=i),A.vnode&&A.vnode(u),u}var xl={chevron:"M6 4l4 4-4 4",search:"M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.5 10.5L14 14",expand:"M5 6l3-3 3 3M5 10l3 3 3-3",collapse:"M5 3l3 3 3-3M5 13l3-3 3 3",focus:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",download:"M8 2.5v8M4.5 7L8 10.5 11.5 7M3 13.5h10",group:"M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z",fold:"M8 2.5l6 3-6 3-6-3zM2 8.5l6 3 6-3M2 11l6 3 6-3",arrow:"M8 3v10M4.5 9.5L8 13l3.5-3.5",info:"M8 1.75a6.25 6.25 0 100 12.5 6.25 6.25 0 000-12.5zM8 7.5V11M8 5v.1",pane:"M2 3h12v10H2zM10 3v10",range:"M5 3H2.5v10H5M11 3h2.5v10H11M6 8h4",path:"M1.5 4.5H6v7h4v-7h4.5",list:"M2.5 4h11M2.5 8h7.5M2.5 12h4",close:"M4 4l8 8M12 4l-8 8"};function K({name:e}){return n("svg",{class:`icon icon-${e}`,viewBox:"0 0 16 16","aria-hidden":"true",children:n("path",{d:xl[e]})})}function C({label:e,icon:t,shortcut:o,isPressed:r,disabled:s,onClick:i}){return n("button",{type:"button",class:"button",title:o&&`${e} (${o})`,"aria-pressed":r,disabled:s,onClick:i,children:[t&&n(K,{name:t}),e]})}var yl=Object.entries({ns:.001,\u00B5s:1,ms:1e3,s:1e6}),vl=Object.entries({"":1,K:1e3,M:1e6,B:1e9,T:1e12}),kl=["B","KiB","MiB","GiB","TiB"].map((e,t)=>[e,1024**t]),Tl=["",..."KMGTPE"].map((e,t)=>[e,1e3**t]);function Q(e){return e?so(e,yl):{number:"0",unit:""}}function R(e){let{number:t,unit:o}=Q(e);return`${t} ${o}`.trim()}function pt(e,t){return e===null?"unknown":R(e/t)}function mr(e){if(Math.abs(e)<999.5)return{number:String(Math.round(e)),unit:Math.round(e)?"B":""};let{number:t,unit:o}=so(Math.abs(e),kl);return{number:e<0?`-${t}`:t,unit:o}}function Fe(e){let{number:t,unit:o}=mr(e);return`${t} ${o}`.trim()}function ct(e){return e<999.5?{number:e.toFixed(0),unit:""}:so(e,Tl)}function dr(e){return`${ct(e).number} ${ct(e).unit}`}function Ie(e){return e===0?R(0):`${e>0?"+":"\u2212"}${R(Math.abs(e))}`}function we(e){return e>1?`per step, mean of ${le(e,"step")}`:""}function Ee(e){return e?.map(o=>JSON.stringify(o).replaceAll(",",", "))?.filter(o=>o!=="[]").join(" ")??null}function B(e){return e.charAt(0).toUpperCase()+e.slice(1)}function yn(e){return e<1e3?{number:String(e),unit:""}:so(e,vl)}function Ve(e){return e>0&&e<.01?"<0.01":e.toLocaleString("en",{maximumFractionDigits:2})}function oe(e,t){let o=t?100*e/t:0;return o>0&&o<.05?"<0.1%":`${o.toFixed(1)}%`}function le(e,t,o=`${t}s`){return`${e.toLocaleString("en")} ${e===1?t:o}`}function ot(e){let t=new Set(e),o=e.filter(r=>!t.has(r+1));return e.filter(r=>!t.has(r-1)).map((r,s)=>r===o[s]?r:`${r}-${o[s]}`).join(",")}function w(e){return e.replace(/[\p{Cc}\p{Bidi_Control}]/gu,t=>t<" "?JSON.stringify(t).slice(1,-1):`\\u${t.charCodeAt(0).toString(16).padStart(4,"0")}`)}function so(e,t){let[o,r]=t.find(([,i])=>e/i<999.5)??t.at(-1),s=e/r;return s<9.995?{number:s.toFixed(2),unit:o}:{number:s.toFixed(s<99.95?1:0),unit:o}}function ut(e,t){return t?`(unreadable) ${e}`:e}function io(e){let t=ot(e).replaceAll("-","\u2013").replaceAll(",",", ");return`${e.length>1?"steps":"step"} ${t}`}function hr({fraction:e}){return n("progress",{"aria-label":"Reading the trace",value:e??0})}function fr({isNested:e,text:t}){return e?n("p",{class:"title",children:t}):n("h1",{class:"title",children:t})}function mt({progress:e,isNested:t}){if(e===void 0)return n("div",{class:"notice loading",children:n(fr,{isNested:t,text:"Loading\u2026"})});let o=Cl(e);return n("div",{class:"notice loading",children:[n(hr,{fraction:e}),n(fr,{isNested:t,text:o})]})}function Cl(e){return e===null?"Waiting for other traces to be read\u2026":e<1?`Reading the trace\u2026 ${Math.floor(100*e)}%`:"Adding up the times\u2026"}function rt({title:e,message:t,isNested:o,children:r}){return n("div",{class:"notice",role:"alert",children:[n(fr,{isNested:o,text:e}),n("p",{class:"cause",children:w(t)}),n("div",{children:r})]})}function dt({onClick:e}){return E?null:n(C,{label:"Try again",onClick:e})}var L=["forward","backward","recompute","communication"],ao=["host","device","critical"];var At=["operator","range","optimizer","dataloader","runtime","kernel","copy"];var ft=["host","compute","communication","copy","gap","unexplained"];var vn=["data","forward","recompute","backward","optimizer","communication","other","before_recording"],kn=["name","shape","module","site"];var Tn=["modules","live","operators"];var ht="launched before recording",Cn=["operators outside modules (forward)","operators outside modules (backward)","other"],Sn={odd_steps:"The Steps list can leave it out.",generation:"The Steps list has both.",graph_launch:"The tab looks for the capture in the log directory on each reload.",unlisted_device_time:"The kinds kernel and copy have all of it.",one_rank:"The Ranks view would show that.",base_odd_steps:"The Steps list can leave it out.",new_odd_steps:"The Steps list can leave it out.",base_generation:"The Steps list has both.",new_generation:"The Steps list has both."},xe={ops:{title:"Operators",rows_field:"operators",columns:[{title:"Name",field:"name",unit:"name",per_step:!1},{title:"Input shapes",field:"shapes",unit:"text",per_step:!1},{title:"Module",field:"module",unit:"text",per_step:!1},{title:"Call site",field:"site",unit:"text",per_step:!1},{title:"Self device",field:"device_self_us",unit:"time",per_step:!0},{title:"Device total",field:"device_us",unit:"time",per_step:!0},{title:"Calls",field:"calls",unit:"count",per_step:!0}],adds_tab:!1},kernels:{title:"Kernels",rows_field:"kernels",columns:[{title:"Kernel",field:"name",unit:"name",per_step:!1},{title:"Calls",field:"calls",unit:"count",per_step:!0},{title:"Total",field:"device_us",unit:"time",per_step:!0},{title:"Mean",field:"mean_us",unit:"time",per_step:!1},{title:"Min",field:"min_us",unit:"time",per_step:!1},{title:"Max",field:"max_us",unit:"time",per_step:!1}],adds_tab:!1},calls:{title:"Calls",rows_field:"calls",columns:[{title:"Name",field:"name",unit:"name",per_step:!1},{title:"Module",field:"module",unit:"text",per_step:!1},{title:"Phase",field:"phase",unit:"text",per_step:!1},{title:"Step",field:"step",unit:"figure",per_step:!1},{title:"Thread",field:"thread",unit:"figure",per_step:!1},{title:"Device",field:"device_us",unit:"time",per_step:!1},{title:"Self device",field:"device_self_us",unit:"time",per_step:!1},{title:"Input shapes",field:"shapes",unit:"text",per_step:!1}],adds_tab:!1},live:{title:"Live memory",rows_field:"live",columns:[{title:"Operator",field:"name",unit:"name",per_step:!1},{title:"Module",field:"module",unit:"text",per_step:!1},{title:"Phase",field:"phase",unit:"text",per_step:!1},{title:"Blocks",field:"blocks",unit:"count",per_step:!1},{title:"Size",field:"bytes",unit:"size",per_step:!1}],adds_tab:!1},allocations:{title:"Memory by operator",rows_field:"operators",columns:[{title:"Name",field:"name",unit:"name",per_step:!1},{title:"Calls",field:"calls",unit:"count",per_step:!0},{title:"Increase",field:"increase_bytes",unit:"size",per_step:!0},{title:"Self increase",field:"increase_self_bytes",unit:"size",per_step:!0},{title:"Allocated",field:"allocated_bytes",unit:"size",per_step:!0},{title:"Self allocated",field:"allocated_self_bytes",unit:"size",per_step:!0},{title:"Allocations",field:"allocations",unit:"count",per_step:!0},{title:"Self allocations",field:"allocations_self",unit:"count",per_step:!0}],adds_tab:!1}};var lo=Object.keys(xe).filter(e=>xe[e].adds_tab);var Sl=["tree","overview","ops","kernels","calls","memory","flame","timeline","diff","ranks"],co=[...new Set([...Sl,...lo])];function Rn(e,t){let o=(...u)=>u.some(p=>p in t&&t[p]!==e[p]),r=e.recording!==""&&o("recording"),s=r||"steps"in t,i=s||o("selected","phase","rangeName"),a=e.isPhaseOfLink&&t.view==="tree",l={...e,...o("view","memoryTable")&&{filter:"",tableSort:"",openRow:""},...r&&{device:"",callKinds:[],scrollPx:null,closedTracks:[]},...s&&{range:null,curveRange:null,moment:null,pick:null},...(i||o("view","filter"))&&{offset:0},...(i||a||o("clock"))&&{zoomedFrame:0,pickedFrame:null},...o("phase")&&{isPhaseOfLink:!1},...a&&{phase:null,isPhaseOfLink:!1},...t};return t.isPhaseOfLink||a?l:{...l,sort:Rl(e,l)}}function Rl(e,{sort:t,phase:o}){return t!==e.sort||o===e.phase?t:t?.by===(e.phase??"total")?{...t,by:o??"total"}:t}function En(e,t){let o=["recording","view","focus","rangeName","arrivals"];return e.recording!==""&&o.some(r=>e[r]!==t[r])}function Ft(e){return{recording:e,steps:"",rangeName:""}}function El(e){return`from tb_modtime import modtime_handler
with torch.profiler.profile(on_trace_ready=modtime_handler(${JSON.stringify(e)})):
    model(inputs).sum().backward()`}function Nn({listing:{folders:e,folder_to_record_in:t}}){return n("div",{class:"notice",children:[n("h1",{children:"No traces yet"}),n("p",{children:["There are none in ",n("code",{children:w(e.join(", "))}),". These three lines record one:"]}),n("pre",{children:El(t)}),n("p",{children:["The trace will then appear here. To see an example first, run ",n("code",{children:"modtime demo"}),"."]})]})}var Nl="0.4",Pl=202,Ke=class extends Error{},Pn=new EventTarget;function Ln(e,t){Pn.addEventListener("answer",e,{once:!0,signal:t})}function Mn(e){return On("recordings",new URLSearchParams,e,()=>{})}function gt(e,t,o,r){let i=Object.entries(t).filter(([,a])=>a!==void 0&&a!=="").flatMap(([a,l])=>[l].flat().map(c=>[a,String(c)]));return On(e,new URLSearchParams([...i,["wait",Nl]]),o,r)}async function On(e,t,o,r){if(E)return await cn(e,Object.fromEntries(t));for(;;){let s=await fetch(`${e}?${t}`,{signal:o}).catch(()=>{throw new Ke("TensorBoard does not answer. Is it still running?")});if(!s.ok){let a=await s.json().catch(()=>({}));throw a.error?new Error(a.error):new Ke(`TensorBoard answered with status ${s.status}.`)}Pn.dispatchEvent(new Event("answer"));let i=await s.json();if(s.status!==Pl)return i;r(i.progress)}}var nt=ro(!1);function ze(e,t){let[o,r]=P(0),s=()=>r(c=>c+1),i=S(()=>new AbortController,[...t,o]),[a,l]=P({isLoading:!0});return U(()=>{let{signal:c}=i,u=p=>{c.aborted||l(({data:d})=>({data:d,...p,of:i}))};return e(c,p=>u({isLoading:!0,progress:p})).then(p=>u({isLoading:!1,data:p}),p=>{u({isLoading:!1,error:p}),p instanceof Ke&&Ln(s,c)}),()=>i.abort()},[i]),{...a.of===i?a:{data:a.data,isLoading:!0},retry:s}}var Ll=["device","host","critical"];function An(e,t,o){let r={};e.device_us===null&&(r.device="device time not recorded"),e.critical_us===null?r.critical="critical time unknown: an earlier release wrote this summary, and its trace is not here":t.lacksCriticalTime&&(r.critical="this view has no critical time");let s=Ll.filter(i=>!r[i]);return{current:s.find(i=>i===o)??s[0],offered:s,reasons:r}}function ye({label:e,options:t,isOn:o,isDisabled:r,onChoose:s}){return n("div",{class:"switch",role:"group","aria-label":e,children:t.map(([i,a,l])=>n("button",{type:"button",title:l,"aria-pressed":o(i),disabled:r?.(i),onClick:()=>s(i),children:a},a))})}function Fn({clocks:{current:e,offered:t,reasons:o},onChoose:r}){return n(ye,{label:"Clock",options:[["device","Device",o.device??"Time of the GPU's kernels, copies and sets (d)"],["host","Host","Wall time on the CPU (d)"],["critical","Critical",o.critical??"Time that holds the step up (d)"]],isOn:s=>s===e,isDisabled:s=>!t.includes(s),onChoose:r})}var gr=ro(null);function Ne(){return lt(gr)}var Ml={links:!0,shapes:!0,generation:!0};function M({recording:e,selected:t,choices:o},r,s,i=[]){let a={recording:e.id,steps:o.steps,range:r in Ml?void 0:o.rangeName,phase:o.phase??void 0,...Ol(t)},l=s===null?null:{...a,...s},c=[e,...i].map(({id:u,version:p})=>[u,p]);return ze(async(u,p)=>l?gt(r,l,u,p):void 0,[JSON.stringify([l,c])])}function Ol(e){return e?e.kind==="module"||e.kind==="outside"?{module:e.key}:{rows:e.members.reduce((t,o)=>t|1n<<BigInt(o),0n).toString(16)}:{}}function Y({target:e,children:t}){let{show:o}=Ne(),r=e.view==="tree"?"Show in the tree":void 0;return n("button",{type:"button",class:"link",title:r,onClick:()=>o(e),children:t})}function ve(e){let t=null;for(let o of e)o!==null&&(t=(t??0)+o);return t}var It=[...L,"total","self",...L.map(e=>`${e}_self`),"critical","calls","parameters","flops","rate","covered"],Ge=Object.fromEntries(It.map(e=>[e,null]));function $e(e){return e?`${e}_self`:"self"}function po(e){return{...Object.fromEntries(L.map(t=>[$e(t),e(t)])),self:ve(L.map(e))}}var D="outside:";function De(e,t){return`${e}[${t}]`}function de(e){return e.kind==="range"||e.kind==="function"}function uo(e){return e.kind==="part"||e.kind==="gathered"||de(e)}function Vt({figures:e}){return!!(e.total||e.critical)}function Ce(e){return e.figures.total!==null}var Ue=D+ht;function bt(e){return e.loose_parts.some(({kind:o})=>o==="range"||o==="function")?e.outside.filter(o=>Cn.includes(o.name)):[]}function In(e,t,o){let r=new Set(o.map(a=>e.modules[a].path));for(let{path:a,parent:l}of e.modules)r.has(l)&&r.add(a);let s=bt(e),i=[...e.modules.filter(({path:a})=>!r.has(a)).map(({path:a,parts:l})=>({key:a,owner:a,parts:l})),...e.outside.filter(a=>!s.includes(a)).map(({name:a,parts:l})=>({key:D+a,owner:a,parts:l}))];return s.length&&i.push({key:D,owner:"Outside modules",parts:e.loose_parts}),i.flatMap(({key:a,owner:l,parts:c})=>c.flatMap((u,p)=>L.some(f=>u[f][`${t}_us`]||u[f].critical_us)&&u.modules.some(f=>r.has(f))?[{key:De(a,p),label:u.label,owner:l}]:[]))}var br=6;function mo({context:e,node:t}){let{tree:o,clock:r}=e,s=S(()=>In(o,r,t.members),[o,r,t]);return n(k,{children:[!Ce(t)&&n("p",{class:"hint",children:[B(t.reasons.forward??"unknown"),": it has no times."]}),s.length>0&&n("div",{class:"fused",children:[n("p",{class:"hint",children:[Ce(t)?"Some of its work":"Its work"," was fused with other modules, and counts here:"]}),n("ul",{"aria-label":"Fused kernels",children:s.slice(0,br).map(({key:i,label:a,owner:l})=>n("li",{children:n(Y,{target:{view:"tree",row:i},children:[w(a)," ",n("span",{class:"hint",children:["in ",w(l)]})]})},i))}),s.length>br&&n("p",{class:"hint",children:["And ",s.length-br," more."]})]})]})}function Vn([e,t],o,r,s){let i=Math.max((t-e)*o,.05),a=e+(t-e-i)*r;return fo([a,a+i],s)}function $n([e,t],o,r){let s=(t-e)*o;return fo([e+s,t+s],r)}function Pe([e,t],o){let r=Math.max((t-e)*o,(.05-t+e)/2);return[e-r,t+r]}function fo([e,t],[o,r]){let s=Math.min(t-e,r-o),i=Math.min(Math.max(e,o),r-s);return[i,i+s]}function ho([e,t],o){let r=(t-e)*110/o,s=Math.floor(Math.log10(r)),i=[1,2,5,10].map(c=>c*10**s).find(c=>c>=r);if(!i||!Number.isFinite(i))return[];let a=Math.max(3-Math.floor(Math.log10(i)+1e-9),0),l=Math.max(Math.ceil(e/i),0);return Array.from({length:Math.max(Math.floor(t/i)-l+1,0)},(c,u)=>{let p=(l+u)*i;return{us:p,label:`${(p/1e3).toFixed(a)} ms`}})}function Dn(e,t,o){let r=t.find(a=>a.id===o.replace(/^-/,""));if(!r)return e;let s=o.startsWith("-")?-1:1,i=(a,l)=>a===l?0:a===null?1:l===null?-1:typeof a=="number"?s*(Number(l)-a):s*a.localeCompare(String(l),"en",{numeric:!0});return e.toSorted((a,l)=>i(r.value(a),r.value(l)))}function Un(e,t){let o=e.replace(/^-/,""),r=t.find(({id:s,formerId:i})=>s===o||i===o);if(r)return e.startsWith("-")?`-${r.id}`:r.id}function Bn(e,t,o){return e===t?`-${t}`:e===`-${t}`&&e!==o?"":t}function _r(e){return`"${e}"`}function $t(e,t,o=t){return/^".*"$/s.test(e.trim())?e.trim()===_r(t):e.toLowerCase().split(/\s+/).filter(Boolean).every(s=>o.toLowerCase().includes(s))}function Wn(e,t,o){return o?e.filter(r=>$t(o,r.name,t(r))):e}function wr(e){let t=JSON.stringify(e),o=0;for(let r=0;r<t.length;r++)o=Math.imul(o,31)+t.charCodeAt(r)|0;return(o>>>0).toString(36)}function Hn(e,t){return{view:e.view,arrivals:t.arrivals+1,...Al(e,t)}}function Al(e,t){if("row"in e){let{row:r,clock:s=t.clock,recording:i}=e,a={search:"",focus:"",fold:!1,byClass:!1,flat:!1},l=r.startsWith(D)&&{phase:null};return{...a,...l,selected:r,clock:s,...i&&{recording:i}}}if("span"in e){let{span:r,call:s}=e;return{pick:s===void 0?{span:r}:{call:s},range:Pe(r,1),scrollPx:null}}if("phase"in e){let{phase:r}=e,s={groupBy:"name",kinds:[]};return r===t.phase?s:{...s,phase:r,isPhaseOfLink:!0}}let o=_r(e.name);return e.view==="calls"?{filter:o,callKinds:[e.kind]}:e.view==="ops"?{filter:o,groupBy:e.groupBy}:{filter:o,pick:"first match"}}var Se=E?window:window.parent;function _t(){return E||/^#?(modtime)?(&|$)/.test(Se.location.hash)}function Kn(e){U(()=>{let t=o=>{o.target.matches("body, [role=tab]")&&_t()&&e(o)};return window.addEventListener("keydown",e),Se!==window&&Se.addEventListener("keydown",t),()=>{window.removeEventListener("keydown",e),Se.removeEventListener("keydown",t)}},[e])}var zn="tooltips-closed";function Gn(){if(![...document.querySelectorAll("[role=tooltip]")].some(t=>getComputedStyle(t).visibility==="visible"))return!1;document.body.classList.add(zn);for(let t of["pointermove","focusin"])addEventListener(t,()=>document.body.classList.remove(zn),{once:!0});return!0}var qn=".table, [role=treegrid], [role=application]";function z(e){Kn(t=>{if(Fl(t))return;let o=t.key==="Escape"&&Gn()?()=>{}:e[t.key];o&&(t.preventDefault(),o(t))})}function Fl(e){let t=e.target;if(e.defaultPrevented||e.ctrlKey||e.metaKey||e.altKey||t.closest("input, select, dialog")||document.querySelector(":popover-open, dialog[open]"))return!0;if(e.key==="Enter")return t.closest("button, a, summary, [role=tab]")!==null;if(e.key!=="ArrowUp"&&e.key!=="ArrowDown")return!1;let o=t.closest(`[tabindex="0"]:not([role=tab]), ${qn}`);return o!==null&&!o.matches(qn)}function H(e,t){return e===null?null:e/t}var Il=0xcbf29ce484222325n,Vl=0x100000001b3n;function st(e,t,o,r){let s=[],i=[];for(let[a,l]of t.entries()){let c=l.parents.length,u=i[c-1],p=$l(l,De(e.key,a),o,r);de(p)&&Object.assign(p,xr(p,e,u??e)),i[c]=p,Vt(p)&&(u?.children??s).push(p)}return s}function xr({kind:e,label:t},o,r){return{key:De(o.key,Dl(`${r.key} ${e} ${t}`)),path:`${r.path} > ${t}`}}function Xn(e,t){return L.reduce((o,r)=>o+(e[r][`${t}_us`]??0),0)}function $l(e,t,o,r){let s=e.kind==="range"||e.kind==="function"?e.kind:"part",i=L.map(l=>[l,(e[l][`${o}_total_us`]??0)/r]),a=ve(L.map(l=>e[l].critical_total_us));return{key:t,kind:s,label:e.label,path:e.modules.length?`fused: ${e.modules.join(", ")}`:e.label,className:null,members:[],figures:{...Ge,...Object.fromEntries(i),total:i.reduce((l,[,c])=>l+c,0),...s!=="part"&&po(l=>(e[l][`${o}_us`]??0)/r),critical:H(a,r)},work:null,reasons:{},children:[]}}function Dl(e){let t=Il;for(let o of e)t=BigInt.asUintN(64,(t^BigInt(o.codePointAt(0)))*Vl);return t.toString(36)}var Ul=["flops","host_us","device_us","counted_device_us"];function Yn(e,t){return L.some(o=>e[o].flops===null)?null:Jn(o=>({...Qn(r=>(e[o][r]??0)/t),counted_host_us:H(e[o].counted_host_us,t)}))}function jn(e){return!e.length||e.includes(null)?null:Jn(t=>Zn(e.map(o=>o[t])))}function go(e,t=L){return e&&Zn(t.map(o=>e[o]))}function bo(e){let t=e?.counted_device_us?"device":"host";if(!e?.flops)return null;let[o,r]=[e[`${t}_us`],e[`counted_${t}_us`]];if(!o||r===null)return null;let s=Math.min(r/o,1);return{clock:t,perSecond:1e6*e.flops/o,covered:s}}function Zn(e){let t=r=>e.reduce((s,i)=>s+(i[r]??0),0),o=e.every(r=>r.counted_host_us!==null);return{...Qn(t),counted_host_us:o?t("counted_host_us"):null}}function Qn(e){return Object.fromEntries(Ul.map(t=>[t,e(t)]))}function Jn(e){return Object.fromEntries(L.map(t=>[t,e(t)]))}function es(e,t,o=new Map){let r=[],s=new Map;for(let[i,a]of e.modules.entries()){let l=Yn(a,e.steps.length),c={key:a.path,kind:"module",label:a.name,path:a.path,className:a.class,isShared:a.shared,shapes:o.get(a.path),members:[i],figures:{...Bl(a,t,e.steps.length),...ts(l)},work:l,reasons:a.reasons,children:[],parts:st({key:a.path,path:a.path},a.parts,t,e.steps.length)};s.set(a.path,c),(s.get(a.parent)?.children??r).push(c)}return r}function _o(e){return e.map(t=>({...t,children:[...t.parts??[],..._o(t.children)]}))}function Dt(e){return{...e,label:e.path,isListed:!0,children:[]}}function ke(e){let t={...Ge};for(let o of It)t[o]=ve(e.map(r=>r.figures[o]));return{...t,...ts(Ut(e))}}function Ut(e){return jn(e.filter(Ce).map(t=>t.work))}function wo(e){let t=L.filter(r=>e.every(s=>s.reasons[r])),o=e.find(r=>!r.reasons.forward)??e[0];return Object.fromEntries(t.map(r=>[r,o?.reasons[r]??""]))}function Le(e,t){for(let o of e)t(o)!==!1&&Le(o.children,t)}function Me(e,t){for(let o of e){if(o.key===t)return[o];let r=Me(o.children,t);if(r.length)return[o,...r]}return[]}function Bl(e,t,o){let r=i=>H(i,o),s=i=>r(e[i][`${t}_us`]);return{...Ge,forward:s("forward"),backward:s("backward"),recompute:s("recompute"),communication:s("communication"),total:ve(L.map(s)),...po(i=>r(e[i][`${t}_self_us`])),critical:r(ve(L.map(i=>e[i].critical_us))),calls:r(e.calls),parameters:e.parameters}}function ts(e){let t=go(e),o=bo(t);return{flops:t?.flops??null,rate:o?.perSecond??null,covered:o?100*o.covered:null}}var os="",rs={rows:new Map,subtrees:new Map};function xo(e,t,o){let r=new Map(e.rows);for(let s of t)r.set(s.key,o);return{...e,rows:r}}function ns(e,t,o){let[r,s]=[new Map(e.rows),new Map(e.subtrees)];return Le([t],i=>{r.delete(i.key),s.delete(i.key)}),{rows:r,subtrees:s.set(t.key,o)}}function ss(e){return{rows:new Map,subtrees:new Map([[os,e]])}}function yo(e,t="total"){let o=s=>s.figures[t]??0;if(!e.length)return[];let r=e.reduce((s,i)=>o(i)>o(s)?i:s);return[r.key,...o(r)?yo(r.children,t):[]]}function is(e,t,o){let r=[],s=(i,a,l)=>i.forEach((c,u)=>{let p=t.subtrees.get(c.key)??l,d=t.rows.get(c.key)??p??o.has(c.key),f={node:c,level:(a?.level??0)+1,position:u+1,siblings:i.length,isOpen:d&&c.children.length>0,parent:a};r.push(f),f.isOpen&&s(c.children,f,p)});return s(e,void 0,t.subtrees.get(os)),r}var yr=/^(|.*\D)(\d+)$/s;function Wl(e){return e.label.startsWith(`${e.className}_`)}function vr(e){let t=Hl(),o=(s,i)=>{let[a,l]=[yr.exec(s.label),yr.exec(i.label)];return!a||!l||a[1]!==l[1]||l[1]&&!i.children.length?!1:Number(l[2])===Number(a[2])+1&&t(s)===t(i)},r=(s,i)=>{let a=[];for(let l of s){let c=a.at(-1);c&&o(c.at(-1),l)?c.push(l):a.push([l])}return a.map(l=>{let c=l.length>1?Kl(l,i):l[0];return{...c,children:r(c.children,c)}})};return r(e)}function Hl(){let e=new Map,t=new Map,o=r=>{if(!t.has(r)){let s=r.children.map(l=>[Wl(l)?"":l.label,o(l)]),i=r.figures.parameters??[r.shapes??r.path],a=JSON.stringify([r.className,i,s]);e.has(a)||e.set(a,e.size),t.set(r,e.get(a))}return t.get(r)};return o}function Kl(e,t){let o=`${e[0].label}\u2013${yr.exec(e.at(-1).label)[2]}`;return{...as(e,t?`${t.path}.${o}`:o),label:t&&/^\d/.test(o)?`${t.label}.${o}`:o}}function as(e,t){let o=e[0],r=e.every(s=>s.label===o.label);return{key:t,kind:"fold",label:r?o.label:`${o.label}, \u2026`,path:t,className:o.className,shapes:o.shapes,isShared:e.every(s=>s.isShared),count:e.length*(o.count??1),members:e.flatMap(s=>s.members),figures:ke(e),work:Ut(e),reasons:wo(e),children:o.children.map((s,i)=>as(e.map(a=>a.children[i]),`${t}.${s.label}`)),parts:zl(e,t)}}function zl(e,t){let o={key:t,path:t},r=0,s=(a,l)=>Gl(a).map(c=>{let u=c[0],p=de(u)?xr(u,o,l):{key:De(o.key,r++),path:u.label},d=c.flatMap(f=>f.children);return{...u,...p,count:c.reduce((f,m)=>f+(m.count??1),0),figures:ke(c),children:s(d,p)}}),i=e.flatMap(a=>a.parts??[]);return s(i,o)}function Gl(e){let t=new Map;for(let o of e){let r=`${o.kind} ${o.label}`;t.has(r)||t.set(r,[]),t.get(r).push(o)}return[...t.values()]}var ql=.05;function kr(e){return e.map(t=>({...t,parts:Xl(t),children:kr(t.children)}))}function Xl({key:e,path:t,figures:o,parts:r=[]}){let s=(u,p)=>!p.figures[u]||p.figures[u]<ql*(o[u]??0),i=u=>u.kind==="function"&&s("total",u)&&s("critical",u),a=r.filter(i);if(a.length<2)return r;let l=`${a.length} small functions`,c={key:De(e,"small"),kind:"gathered",label:l,path:`${t} > ${l}`,className:null,members:[],figures:ke(a),work:null,reasons:{},children:a};return[...r.filter(u=>!i(u)),c]}var Yl=["calls","self",...L.map($e)];function ls(e){let t=new Map,o=new Set,r=s=>{let i=s.className??"unknown class";t.has(i)||t.set(i,{all:[],outermost:[]});let a=t.get(i),l=!o.has(i);a.all.push(s),l&&a.outermost.push(s),o.add(i),s.children.forEach(r),l&&o.delete(i)};return e.forEach(r),[...t].map(([s,{all:i,outermost:a}])=>{let l=ke(i),c=Yl.map(u=>[u,l[u]]);return{key:`class:${s}`,kind:"class",label:s,path:s,className:null,count:i.reduce((u,p)=>u+(p.count??1),0),members:i.flatMap(u=>u.members),figures:{...ke(a),...Object.fromEntries(c)},work:Ut(a),reasons:wo(a),children:i.map(Dt)}})}function cs(e,t){let o=t.toLowerCase(),r=new Set,s=0,i=(l,c)=>l.flatMap(u=>{let p=i(u.children,!1),d=jl(u,o);return d&&u.kind!=="class"&&(s+=1),p.length?(r.add(u.key),[d&&!c?u:{...u,children:p}]):d?[u]:[]});return{nodes:i(e,!0),ancestors:r,matches:s}}function jl(e,t){let o=e.path.toLowerCase(),r=o.lastIndexOf(t);return r>=0&&r+t.length>o.length-e.label.length?!0:e.className?.toLowerCase().includes(t)??!1}function vo(e,t){if(!t)return e;let o=({figures:r})=>{let s=r[t.by];return s===null?Number.MAX_VALUE:t.ascending?s:-s};return e.map(r=>({...r,children:vo(r.children,t)})).sort((r,s)=>o(r)-o(s))}function ps(e,t){return t===null?null:e?.by!==t?{by:t,ascending:!1}:e.ascending?null:{by:t,ascending:!0}}function ko(e,t,o){let r=o.search.trim(),s=Me(e,o.focus),i=s.length||!o.fold?s:Me(vr(e),o.focus),a=i.length?i.slice(-1):e;o.fold&&!r?a=vr(a):a[0]?.kind==="fold"&&(a=Ql(a[0],e)),o.flat?a=Zl(a):o.byClass&&(a=ls(a));let l=new Set([D,...t.children.filter(m=>!de(m)).map(m=>m.key),...yo(t.children.filter(de)),...o.byClass||o.flat?[]:yo(a,o.phase??"total")]),c=To(o),u=c?.by==="self"?{...c,by:$e(o.phase)}:c;if(r||(a=kr(a)),a=vo(_o(a),u),!i.length&&!o.flat&&t.children.length&&(a=[...a,...vo(_o([t]),u)]),!r)return{roots:a,openByDefault:l,trail:i,matches:null};let{nodes:p,ancestors:d,matches:f}=cs(a,r);return{roots:p,openByDefault:d,trail:i,matches:f}}function To({sort:e,flat:t}){return e??(t?{by:"self",ascending:!1}:null)}function Zl(e){let t=[];return Le(e,o=>{t.push(Dt(o))}),t}function Ql(e,t){let[o,r]=[new Set(e.members),[]];return Le(t,s=>{o.has(s.members[0])&&r.push({...Dt(s),children:s.children})}),r}function us(e,t,o,r){if(!r)return;let s=u=>Me([...e,t],u).at(-1)??Me(ko(e,t,{...o,search:""}).roots,u).at(-1),i=s(r);if(i&&!uo(i))return i;let a=r.replace(/\[\w+\]$/,""),l=a===r?void 0:s(a);if(l||!a.startsWith(D))return l;let c=a.slice(D.length);return{...t,key:a,label:c,path:c,children:[]}}function wt(e,t){return e.kind==="range"&&e.label!==t.rangeName&&!E}function xt(e){return{rangeName:e.label,selected:"",search:""}}function ds(e,t){let o=e.steps.length,r=e.outside.filter(c=>Vt(Bt(c,t,o))&&c.name!==ht),s=bt(e),i=r.map(c=>Bt(c,t,o).figures),a=bs(D,"Outside modules",{total:ve(i.map(c=>c.total))??0,critical:ve(i.map(c=>c.critical)),flops:ve(i.map(c=>c.flops))}),l=[...r.filter(c=>!s.includes(c)).map(c=>Jl(c,t,o)),...s.length?st(a,e.loose_parts,t,o):[],...r.filter(c=>s.includes(c)).map(c=>ec(c,t,o))];return{...a,children:l}}function fs(e,t){let o=e.outside.find(({name:s})=>s===ht),r=o&&Bt(o,t,e.steps.length);return r&&Vt(r)?r:void 0}function Co(e,t){let o=e.outside.find(({name:r})=>r===ht);return((e.total[`${t}_us`]??0)-(o?.[`${t}_us`]??0))/e.steps.length}function hs(e,t){return{total:Co(e,t),critical:e.total.critical_us===null?null:Co(e,"critical"),flops:H(e.total.flops,e.steps.length)}}function gs(e,t){let o=t.children.flatMap(r=>(r.kind==="outside"?r.parts:r)??[]);return ke([...e,...o])}function Bt(e,t,o){return bs(D+e.name,e.name,{total:(e[`${t}_us`]??0)/o,critical:H(e.critical_us,o),flops:H(e.flops,o)})}function Jl(e,t,o){let r=Bt(e,t,o);return{...r,parts:st(r,e.parts,t,o)}}function ec(e,t,o){let r=Bt(e,t,o),s=H(ms(e,t),o),i=H(ms(e,"critical"),o);return{...r,figures:{...Ge,total:s,self:s,critical:i},whole:r.figures}}function ms(e,t){let o=e[`${t}_us`];if(o===null)return null;let r=e.parts.reduce((s,i)=>s+Xn(i,t),0);return Math.max(Math.round(1e3*(o-r)),0)/1e3}function bs(e,t,o){return{key:e,kind:"outside",label:t,path:t,className:null,members:[],figures:{...Ge,...o},work:null,reasons:{},children:[]}}function _s({id:e,version:t},o,r){let s=r&&o.modules.some(p=>p.parameters===null),{data:i,error:a,isLoading:l}=ze(async(p,d)=>s?gt("shapes",{recording:e},p,d):void 0,[e,t,s]),c=S(()=>i&&new Map(Object.entries(i.numbers)),[i]),u=!l&&!(a instanceof Ke);return{shapes:c,cannotFold:s&&u&&!c?.size}}function ws(e,t,o,r,s){let{shapes:i,cannotFold:a}=_s(e,t,r.fold),l=S(()=>es(t,o,i),[t,o,i]),c=S(()=>ds(t,o),[t,o]),u=S(()=>ko(l,c,r),[l,c,r.fold,r.focus,r.byClass,r.flat,r.search,r.sort,r.phase]),{roots:p,trail:d}=u,f=tc(r),m=r[f],h=S(()=>is(p,m,u.openByDefault),[u,m]),b=h.findIndex(g=>g.node.key===r.selected),_=h[b],v=(g,T)=>s({[f]:g,...T&&{selected:T.key}});U(()=>{let g=_?[]:Me(p,r.selected).slice(0,-1);g.length&&v(xo(m,g,!0))},[u,r.selected,r.arrivals]);let y=g=>g.key!==r.focus&&(g.kind==="module"||g.kind==="fold"),x=g=>s({focus:g?.key??"",search:"",expansion:g?xo(r.expansion,[g],!0):r.expansion});return{...u,sort:To(r),cannotFold:a,rows:h,selected:_,selectedIndex:b,modules:l,outside:c,modelFigures:S(()=>ke(l),[l]),select:g=>g&&s({selected:g.node.key}),setOpen:({node:g},T)=>v(xo(m,[g],T),g),setSubtreeOpen:({node:g},T)=>v(ns(m,g,T),g),setAllOpen:g=>v(ss(g),g?void 0:Me(p,r.selected)[0]),sortBy:g=>s({sort:ps(To(r),g)}),search:g=>s({search:g,searchExpansion:rs}),toggleClasses:()=>s({byClass:!r.byClass,flat:!1}),toggleFlat:()=>s({flat:!r.flat,byClass:!1,sort:null}),canSelectRange:g=>wt(g,r),selectRange:g=>s(xt(g)),canFocus:y,focus:x,focusOnParent:()=>x(d.at(-2))}}function tc({search:e,byClass:t,flat:o}){return e.trim()?"searchExpansion":t||o?"classExpansion":"expansion"}var Te=[[["\u2191","\u2193"],"Previous or next row"],[["Enter"],"Show the row's whole name and links"],[["x"],"Export CSV"]],fe=[[["/"],"Filter by name"]],So=[[["+","-"],"Zoom in or out"],[["\u2190","\u2192"],"Pan"],[["0"],"Fit the steps"]];function F({request:e,fallbackAction:t,children:o}){let r=lt(nt)||e.isLoading;return e.error?n(rt,{isNested:!0,title:"This cannot be shown",message:e.error.message,children:[n(dt,{onClick:e.retry}),t]}):e.data?n("div",{class:"answer","aria-busy":e.isLoading,children:n(nt.Provider,{value:r,children:o(e.data)})}):n(mt,{isNested:!0,progress:e.progress})}function J(e){let{text:t,label:o="Filter by name",placeholder:r=o,onInput:s,onLeave:i,children:a}=e,l=V(null);return z({"/":()=>{l.current?.focus(),l.current?.select()}}),n("div",{class:"search",children:[n(K,{name:"search"}),n("input",{ref:l,type:"search","aria-label":o,placeholder:r,spellcheck:!1,value:t,onInput:u=>s(u.currentTarget.value),onKeyDown:u=>{u.isComposing||!["Escape","Enter","ArrowDown"].includes(u.key)||(u.preventDefault(),u.key==="Escape"&&s(""),l.current.blur(),i?.())}}),a,!t.trim()&&n("kbd",{"aria-hidden":"true",children:"/"})]})}function yt(e,t,o){return t.includes(o)?t.filter(r=>r!==o):e.filter(r=>r===o||t.includes(r))}function qe(e){return e==="kernel"||e==="copy"}var oc={operator:"Operators",range:"Ranges",optimizer:"Optimizer",dataloader:"DataLoader",runtime:"Runtime",kernel:"Kernels",copy:"Copies"};function rc(e){return e==="runtime"||qe(e)}function Ro({chosen:e,hasDevice:t,onChoose:o}){let r=At.filter(i=>t||!rc(i)||e.includes(i)),s=i=>{let a=yt(At,e,i);a.length&&o(a)};return n(ye,{label:"What to list",options:r.map(i=>[i,oc[i]]),isOn:i=>e.includes(i),onChoose:s})}function I({notes:e}){return e.length?n("ul",{class:"notes","aria-label":"Notes",children:e.map(t=>n("li",{children:[n(K,{name:"info"}),w(t.message)," ",Sn[t.code]]},t.code))}):null}function Eo({value:e,onCommit:t,...o}){let[r,s]=P();return n("input",{type:"number",...o,value:r??String(e??""),onInput:i=>s(i.currentTarget.value),onChange:i=>{s(void 0),t(i.currentTarget.valueAsNumber)},onBlur:()=>s(void 0)})}function G({name:e,clock:t,part:o}){let r=Tr(Ne().tree,e),s=r.startsWith(D)?r.slice(D.length):r;return n(Y,{target:{view:"tree",row:o?.key??r,clock:t},children:w(o?.label??s)})}function Tr(e,t){return e.outside.some(r=>r.name===t)&&e.modules.every(r=>r.path!==t)?D+t:t}function he(e,t,o){let r=t.filter(a=>a.formerId),s=[...t,...r],i=[[...t.map(({id:a})=>a),...r.map(({formerId:a})=>a)],...e.map(a=>s.map(({value:l})=>l(a)))];return o&&i.push(s.map(({id:a})=>a===s[0].id?"total":o[a]??null)),i.map(a=>a.map(nc).join(",")+`
`).join("")}function nc(e){if(e===null)return"";if(typeof e=="number")return String(Number(e.toFixed(3)));let t=w(e).replace(/^(?=\s*[=+\-@])/,"'");return/[",;]/.test(t)?`"${t.replaceAll('"','""')}"`:t}function ge({name:e,csv:t,label:o="Export CSV",request:r}){let s=lt(nt)||!!(r?.isLoading||r?.error),{recording:i}=Ne(),a=()=>{s||ic(sc(i,e),t())};return z({x:a}),n(C,{label:o,disabled:s,icon:"download",shortcut:"x",onClick:a})}function sc({id:e,run:t,worker:o},r){return`${["modtime",...(`${t} ${o}`.trim()||e.replace(/(\.(pt|trace|modtime|json|gz))+$/,"")).match(/[\p{L}\p{N}_]+/gu)??[],r].join("-")}.csv`}function ic(e,t){let o=document.createElement("a");o.href=URL.createObjectURL(new Blob([t],{type:"text/csv;charset=utf-8"})),o.download=e,o.click(),URL.revokeObjectURL(o.href)}var xs=200;function ys(e){let t=document.activeElement,r=[...(t.closest(".table")??document.querySelector(".table"))?.querySelectorAll("tbody th button")??[]];r[Math.max(r.indexOf(t)+e,0)]?.focus()}function j(e){let{label:t,rows:o,columns:r,sort:s,onSort:i,depth:a,details:l}=e,{choices:c,update:u}=Ne(),p=S(()=>c.openRow?o.findIndex(g=>wr(g)===c.openRow):-1,[o,c.openRow]),d=o[p],f=g=>u({openRow:g===d?"":wr(g)}),[m,h]=P(xs),b=Math.max(m,p+1),_=V(null);if(_e(()=>{for(let g of[_.current,_.current?.previousElementSibling])g?.scrollIntoView({block:"nearest"})},[c.openRow,d===void 0]),z({ArrowDown:()=>ys(1),ArrowUp:()=>ys(-1)}),!o.length){let g=c.phase?`, among them the phase \u201C${c.phase}\u201D`:"";return n("p",{class:"empty",children:["No rows for this selection and these choices",g,"."]})}let[v,...y]=r,x=({id:g,title:T,definition:N,isText:O})=>{let W=s===`-${g}`,[Re,be]=O?["ascending","descending"]:["descending","ascending"],ue=W?be:Re,se=s===g||W;return n("th",{class:O?"text":"",title:N,"aria-sort":se?ue:void 0,children:i?n("button",{type:"button",onClick:()=>i(g),children:[T,se&&n(K,{name:"arrow"})]}):T},g)};return n("div",{class:"table",children:[n("table",{"aria-label":t,children:[n("thead",{children:n("tr",{children:r.map(x)})}),n("tbody",{children:o.slice(0,b).map((g,T)=>n(k,{children:[n("tr",{class:"entry",onClick:()=>f(g),children:[n("th",{scope:"row",class:"text",style:{"--depth":Math.min(a?.(g)??0,20)},children:n("button",{type:"button","aria-expanded":g===d,title:w(g.name),children:[!a&&n(K,{name:"chevron"}),n("span",{children:v.show(g)})]})}),y.map(({id:N,show:O,isText:W})=>n("td",{class:W?"text":"",children:O(g)},N))]}),g===d&&n("tr",{ref:_,class:"opened",children:n("td",{colSpan:r.length,children:n("div",{children:[n("code",{children:w(g.name)}),l(g)]})})})]},T))})]}),o.length>b&&n("button",{type:"button",class:"link more",onClick:()=>h(b+xs),children:["Show more (",le(o.length-b,"row")," left)"]})]})}function X({amount:e}){return n("span",{class:e.number==="0"?"quantity zero":"quantity",children:[e.number," ",n("span",{class:"unit",children:e.unit})]})}function te(e){return{id:"name",title:e,definition:"Long names are shortened. Open a row to see its name whole.",value:t=>t.name,show:t=>w(t.short_name),isText:!0}}function Cr(e){return([t,o,r],s)=>({id:t,title:o,definition:r,value:s,show:i=>s(i)!==null&&e(s(i))})}var q=Cr(e=>n(X,{amount:Q(e)})),Xe=Cr(e=>n("span",{class:"size",children:n(X,{amount:mr(e)})})),Ye=Cr(Ve);function vt(e){return{id:"phase",title:"Phase",definition:"Outside rows such as the optimizer have none.",value:e,show:t=>e(t)&&n("span",{class:`swatch ${e(t)}`,children:e(t)}),isText:!0}}function Sr([e,t,o],r){let s=a=>{let l=r(a);if(l===null)return null;let[c,u]=l;return u===0?0:100*c/u};return{id:e,title:t,definition:o,value:s,show:a=>s(a)!==null&&n("span",{class:"meter",style:{"--share":Math.min(s(a),100)/100},children:oe(...r(a))})}}function Be(e,t,o){return Sr(e,r=>{let s=t(r);return s===null?null:[s,o]})}function kt(e){return Ye(["calls_per_step","Calls","Calls per step."],t=>t.calls/e)}function ee([e,t,o],r){return{id:e,title:t,definition:o,value:r,show:i=>n("span",{class:["module","modules","site"].includes(e)?"clipped path":"clipped",title:w(r(i)??""),children:n("bdi",{children:w(r(i)??"")})}),isText:!0}}var ce={tree:{host_us_per_step:"total_host_us_per_step",device_us_per_step:"total_device_us_per_step",host_self_us_per_step:"self_host_us_per_step",device_self_us_per_step:"self_device_us_per_step"},ops:{shapes:"shape",host_self_us_per_step:"self_host_us_per_step",host_self_percent:"self_host_percent",device_self_us_per_step:"self_device_us_per_step",device_self_percent:"self_device_percent"},kernels:{device_us_per_step:"us_per_step",device_percent:"percent"},calls:{host_self_us:"self_host_us",device_self_us:"self_device_us"},memory:{path:"name"},allocations:{increase_bytes_per_step:"increase_bytes",increase_self_bytes_per_step:"increase_self_bytes",allocated_bytes_per_step:"allocated_bytes",allocated_self_bytes_per_step:"allocated_self_bytes",allocations_per_step:"allocations",allocations_self_per_step:"allocations_self"},diffModules:{total_base_us:"base_us",total_new_us:"new_us",total_change_us:"change_us",forward_change_us:"forward_us",backward_change_us:"backward_us",self_change_us:"self_us"},diffOperators:{self_base_us:"base_us",self_new_us:"new_us",self_change_us:"change_us"}};function pe(e,t){return t.map(o=>({...o,formerId:e[o.id]}))}function vs({calls:e},t){let o=a=>l=>qe(l.kind)?null:l[a],r=(a,l,c)=>({id:a,title:l,definition:c,value:u=>u[a],show:u=>w(String(u[a]))}),s=[q(["device_us","Device","Device work from it and the calls inside it."],a=>a.device_us),q(["device_self_us","Self device","Device work that it launched itself."],a=>a.device_self_us)],i=ee(["shapes","Input shapes","Of the inputs that are tensors."],a=>Ee(a.shapes));return pe(ce.calls,[te("Name"),ee(["module","Module","The module or outside row that owns it."],a=>a.module),vt(a=>a.phase),r("step","Step","The profiler's step."),r("thread","Thread","The host thread, or the device stream."),{id:"start_us",title:"Start",definition:"From the trace's first event.",value:a=>a.start_us,show:a=>`${(a.start_us/1e3).toFixed(3)} ms`},q(["host_us","Host","Host time with the calls inside it."],o("host_us")),q(["host_self_us","Self host","Host time without them."],o("host_self_us")),...t?s:[],...e.some(a=>a.shapes)?[i]:[]])}var No=200,ac=["operator","range","optimizer","dataloader"];function ks({context:e}){let{choices:t,update:o,tree:r}=e,s=t.callKinds.length?t.callKinds:ac,i=r.total.device_us!==null,a={kinds:s.join(),search:t.filter,offset:t.offset,limit:No},l=M(e,"calls",a),{data:c}=l,u=c?vs(c,i):[],p=Math.max(Math.ceil((c?.count??0)/No),1),d=Math.floor(t.offset/No)+1,f=m=>o({offset:(Math.min(Math.max(Math.round(m)||1,1),p)-1)*No});return z({",":()=>f(d-1),".":()=>f(d+1)}),n(k,{children:[n("div",{class:"toolbar spaced",children:[n(J,{placeholder:"Name or module",text:t.filter,onInput:m=>o({filter:m})}),n(Ro,{chosen:s,hasDevice:i,onChoose:m=>o({callKinds:m,offset:0})}),n("span",{class:"spacer"}),n(C,{label:"Previous",shortcut:",",disabled:d<=1,onClick:()=>f(d-1)}),n("label",{class:"pager",children:["Page",n(Eo,{min:1,max:p,value:d,onCommit:f}),"of ",p.toLocaleString("en")]}),n(C,{label:"Next",shortcut:".",disabled:d>=p,onClick:()=>f(d+1)}),n(ge,{label:"Export this page",name:`calls-${d}`,request:l,csv:()=>he(c?.calls??[],u)})]}),n(F,{request:l,children:({calls:m,count:h,offset:b,notes:_})=>n(k,{children:[n(I,{notes:_}),n(j,{label:"Calls",rows:m,columns:u,depth:v=>v.depth,details:v=>n(k,{children:[v.shapes&&n("code",{children:Ee(v.shapes)}),n(G,{name:v.module}),n(Y,{target:{view:"timeline",span:[v.start_us,v.end_us],call:v.call},children:"Show in the timeline"})]})},b),h>0&&n("footer",{class:"totals",children:n("span",{children:["Calls ",Math.min(b+1,h).toLocaleString("en")," to"," ",(b+m.length).toLocaleString("en")," of ",h.toLocaleString("en"),", in the order they began",s.some(qe)&&", or were launched"]})})]})})]})}var Ts={title:"Calls",Component:ks,needsTimes:!0,keys:[...Te,...fe,[[",","."],"Previous or next page"]]};function Cs(e,t){let o=[i=>!i.is_unreadable,i=>i.run!==t.run,i=>i.rank===t.rank,i=>i.written_ms<t.written_ms],r=e;for(let i of o)r.some(i)&&(r=r.filter(i));let s=i=>Math.abs(i.written_ms-t.written_ms);return r.toSorted((i,a)=>s(i)-s(a))[0]}function Wt({change:e,withPercent:t}){let{change_us:o,base_us:r,new_us:s,status:i}=e,a=i==="same",l=o>0?"slower":"faster",c=t&&r&&s!==null?100*o/r:null;return n("span",{class:a?"hint":l,title:a?"May be noise":i,children:[a&&o!==0&&"~ ",Ie(o),c!==null&&` (${lc(c)})`]})}function Po(e){return!e||e.low_us==null||e.high_us==null?"":`${Ie(e.low_us)} to ${Ie(e.high_us)}`}function lc(e){return`${e.toLocaleString("en",{maximumFractionDigits:0,signDisplay:"exceptZero"}).replace("-","\u2212")}%`}function Lo(e,t){let o=new Map;return e.map(r=>{let s=t?(o.get(r.parent)??-1)+1:0;return o.set(r.path,s),{...r,depth:s,name:r.path,short_name:s?r.name:r.path}})}function re({choices:e,update:t},o,r,s,i){let a=Un(e.tableSort,r)??s;return{rows:S(()=>Dn(Wn(o??[],i,e.filter),r,a),[o,e.filter,a]),columns:r,sort:a,onSort:u=>t({tableSort:Bn(a,u,s)})}}function Ss(e){let t=new Set;for(let o of e.toReversed())(o.status!=="same"||t.has(o.path))&&t.add(o.path).add(o.parent);return e.filter(o=>t.has(o.path))}function Mo(e,t,o,r,s=!1){return{id:e,title:t,definition:o,value:i=>r(i)?.change_us??null,show:i=>r(i)?n(Wt,{change:r(i),withPercent:s}):n("span",{class:"hint",children:"not seen"})}}function Rs(e,t,o){let r=`${B(t)} time`;return[te(e),{id:"status",title:"Status",definition:"Of its self time, so a parent is not blamed for a child.",value:s=>s.status,show:s=>s.status!=="same"&&s.status,isText:!0},q([`${t}_base_us`,"Base",`${r} before.`],s=>o(s)?.base_us??null),q([`${t}_new_us`,"New",`${r} after.`],s=>o(s)?.new_us??null),Mo(`${t}_change_us`,"Change","New less base.",o,!0),{id:`${t}_low_us`,title:"Interval",definition:"The 95% confidence interval of the change. It sorts by its lower end.",value:s=>o(s)?.low_us??null,show:s=>n("span",{class:"hint",children:Po(o(s))})}]}function Es({status:e,base_us:t,new_us:o,change_us:r,low_us:s}){return{status:e,total_base_us:t,total_new_us:o,total_change_us:r,total_low_us:s}}function cc(e){let t=e.remark==="replaced"?`replaced ${e.base_class}`:e.remark;return[e.class,t,e.base_path&&`was ${e.base_path}`].filter(Boolean).join(", ")}var Ns=pe(ce.diffModules,[...Rs("Module","total",e=>e.total),Mo("forward_change_us","Forward","The change in forward.",e=>e.forward),Mo("backward_change_us","Backward","In backward and recomputation.",e=>e.backward),Mo("self_change_us","Self","The change that is in none of its children.",e=>e.self),ee(["about","Class","Also whether it was replaced, is no longer called, or had another path."],cc)]),Ps=pe(ce.diffOperators,[...Rs("Name","self",e=>e.self),Ye(["base_calls","Base calls","Per step."],e=>e.base_calls),Ye(["new_calls","New calls","Per step."],e=>e.new_calls)]);function Ls({diff:e,context:t}){let{choices:o,update:r}=t,s=["modules","operators","kernels"].filter(b=>e[b].length&&!(b==="modules"&&e.notes.some(_=>_.code==="no_modules"))),[i,a]=P(),l=s.find(b=>b===i)??s[0]??"modules",[c,u]=P(!1),p=l==="modules"&&!o.filter&&!o.tableSort,d=S(()=>{if(l!=="modules")return e[l].filter(_=>!c||_.status!=="same");let b=[...e.modules,...e.outside];return Lo(c?Ss(b):b,p)},[e,l,c,p]),f=l==="modules"?Ns:Ps,m=re(t,d,f,"",b=>b.name),h=l==="modules"?Es(e.total):void 0;return n(k,{children:[n("div",{class:"toolbar spaced",children:[n(J,{text:o.filter,onInput:b=>r({filter:b})}),n(ye,{label:"Table",options:s.map(b=>[b,B(b)]),isOn:b=>b===l,onChoose:b=>{a(b),r({tableSort:""})}}),n(C,{label:"Only changes",isPressed:c,onClick:()=>u(!c)}),n("span",{class:"hint spacer",children:[B(e.clock)," time per step. ~ may be noise."]}),n(ge,{name:"diff",csv:()=>he(m.rows,f,h)})]}),n(j,{label:"Changes",...m,depth:b=>"depth"in b?b.depth:0,details:b=>"path"in b&&b.status!=="removed"&&n(G,{name:b.path})})]})}var Rr=5;function Ms({context:e}){let{choices:t,update:o,recording:r,listing:s}=e,i=s.recordings.filter(p=>p!==r),a=i.find(p=>p.id===t.base)??Cs(i,r),l={base:a?.id,clock:e.clock},c={...e,selected:void 0},u=M(c,"diff",a||E?l:null,a&&[a]);return!a&&!E?n("div",{class:"notice",children:[n("h2",{children:"Nothing to compare with"}),n("p",{children:"Record another run below the same log directory, and it can be chosen here."})]}):n(k,{children:[a&&n("div",{class:"toolbar spaced picker",children:[n("label",{for:"base",children:"Compare with"}),n("select",{id:"base",class:"wide",value:a.id,onChange:p=>o({base:p.currentTarget.value}),children:i.map(p=>n("option",{value:p.id,children:ut(w(`${p.run} \xB7 ${p.worker} \xB7 cycle ${p.cycle}`),p.is_unreadable)},p.id))})]}),n(F,{request:u,children:p=>n(k,{children:[n(pc,{diff:p,context:e}),n(I,{notes:p.notes}),n(Ls,{diff:p,context:e})]})})]})}function pc({diff:e,context:t}){let o=({status:u})=>e.has_enough_steps?u==="same"?"within noise":u:"too few steps to know",r=(u,p)=>n("p",{children:[n("span",{class:"hint",children:u})," ",R(p.base_us)," \u2192"," ",n("b",{children:R(p.new_us)})," ",n(Wt,{change:p,withPercent:!0})," ",n("span",{class:"hint",children:[o(p),e.has_enough_steps&&` (interval ${Po(p)})`]})]}),s=e.has_enough_steps&&!e.notes.some(u=>u.code==="no_modules"),i=["base_us","new_us"].every(u=>R(e.total[u])===R(e.step[u])),a=e.clock==="device"||!i,l=e.causes.slice(Rr).reduce((u,p)=>u+p.self.change_us,e.rest_us),c=e.causes.length-Rr;return n("section",{class:"headline","aria-label":"What changed",children:[E&&n("p",{class:"hint",children:["Compared with ",w(e.base.path)]}),n("div",{class:"measures",children:[r("Step",e.step),a&&r(B(e.clock),e.total)]}),t.clock==="critical"&&e.clock!=="critical"&&n("p",{class:"hint",children:["The base has no critical time, so ",e.clock," time is compared."]}),s&&!e.causes.length&&n("p",{children:["No module's own ",e.clock," time changed by more than the noise."]}),n("ol",{children:e.causes.slice(0,Rr).map((u,p)=>n(uc,{cause:u},p))}),e.causes.length>0&&n("p",{class:"hint",children:["Everything else: ",Ie(l)]}),c>0&&n("p",{class:"hint",children:["And ",c," more: sort the table by Self."]})]})}function uc({cause:e}){let{module:t,status:o,phase:r,operators:s}=e,i=s.map(a=>`${a.short_name} ${Ie(a.change_us)}`);return n("li",{children:[n(Wt,{change:e.self,withPercent:!0}),n("span",{children:[o==="removed"?w(t):n(G,{name:t})," ",n("span",{class:"hint",title:w(s.map(a=>a.name).join(", ")),children:["\xB7 ",o==="same"?"May be noise":B(o),r&&`, mostly in ${r}`,i.length>0&&`. Over all phases: ${w(i.join(", "))}`]})]})]})}var Os={title:"Diff",Component:Ms,ignoresSelection:!0,ignoresPhase:!0,keys:[...Te,...fe]};var As=3,mc=22,dc=6,Er=40;function je(e){let{boxes:t,boxHeight:o,fullHeight:r,revealTop:s}=e,i=V(null),a=V(null),l=V({x:0,y:0,distance:0}),[c,u]=P({width:0,height:0,scrollTop:0}),[p,d]=P(),f=()=>{let{clientWidth:x,clientHeight:g,scrollTop:T}=i.current;u({width:x,height:g,scrollTop:T}),e.onWidth(x)};_e(()=>{let[x,g]=[new ResizeObserver(f),new MutationObserver(f)];return f(),x.observe(i.current),g.observe(document.documentElement,{attributeFilter:["class"]}),()=>{x.disconnect(),g.disconnect()}},[]),_e(()=>hc(a.current,c,t,o,e.decorate),[c,t,e.decorate]);let m=V(void 0),h=()=>{m.current=i.current.scrollTop,e.onScroll?.(m.current)};_e(()=>{e.scrollTop!==void 0&&e.scrollTop!==m.current&&(i.current.scrollTop=e.scrollTop)},[e.scrollTop]),U(()=>{let{scrollTop:x,clientHeight:g}=i.current;s!==void 0&&((s<x+3*o||s>x+g-o)&&(i.current.scrollTop=s-g/2),h())},[s]);let b=(x,g)=>{let T=t.filter(({top:O})=>O<=g+c.scrollTop&&g+c.scrollTop<O+o),N=O=>T.find(W=>W.left-O<=x&&x<W.right+O);return N(0)??N(As)},_=x=>{let g=x.buttons===1&&e.onDrag;if(d(g?void 0:{x:x.offsetX,y:x.offsetY}),!g)return;let[T,N]=[x.clientX-l.current.x,x.clientY-l.current.y],O=l.current.distance+Math.hypot(T,N);l.current={x:x.clientX,y:x.clientY,distance:O},i.current.scrollTop-=N,e.onDrag(T/c.width)},v=x=>{let g=x.ctrlKey||x.metaKey,T=Math.abs(x.deltaX)>Math.abs(x.deltaY);if(!e.onZoom||!e.onDrag||!(g||T))return;x.preventDefault();let N=Math.min(Math.max(x.deltaY,-Er),Er);g?e.onZoom(1.5**(N/Er),x.offsetX/c.width):e.onDrag(-x.deltaX/c.width)},y=p&&b(p.x,p.y);return n("div",{class:"canvas","aria-busy":e.isBusy,children:[n("div",{ref:i,role:"application","aria-label":e.label,tabIndex:0,onScroll:()=>{f(),h()},children:n("div",{style:{height:`${r}px`,minHeight:"100%",overflow:"clip"},children:n("canvas",{ref:a,style:{width:`${c.width}px`,height:`${c.height}px`},onPointerDown:x=>{l.current={x:x.clientX,y:x.clientY,distance:0},d(void 0),x.currentTarget.setPointerCapture(x.pointerId)},onPointerLeave:()=>d(void 0),onClick:({offsetX:x,offsetY:g})=>l.current.distance<As&&e.onPick(b(x,g)?.item,{left:x,top:g+c.scrollTop,scrollTop:c.scrollTop}),onDblClick:({offsetX:x,offsetY:g})=>{let T=b(x,g);T&&e.onOpen?.(T.item)},onPointerMove:_,onWheel:v})})}),y&&n("div",{role:"tooltip",class:"hover",style:fc(p,c),children:e.tooltip(y.item)})]})}function fc({x:e,y:t},o){return{...e<o.width/2?{left:`${e+12}px`}:{right:`${o.width-e+12}px`},...t<o.height-90?{top:`${t+16}px`}:{bottom:`${o.height-t+8}px`}}}function hc(e,t,o,r,s){e.width=t.width*devicePixelRatio,e.height=t.height*devicePixelRatio;let i=e.getContext("2d"),a=getComputedStyle(e),l={},c=u=>l[u]??=a.getPropertyValue(`--${u}`);i.scale(devicePixelRatio,devicePixelRatio),i.font=`11px ${a.fontFamily}`,i.textBaseline="middle";for(let u of o){let p=u.top-t.scrollTop,[d,f]=[Math.max(u.left,-2),Math.min(u.right,t.width+2)];if(p<-r||p>t.height||f<d)continue;let m=Math.max(f-d-(f-d>3?1:0),.8);i.globalAlpha=u.strength*(u.isFaded?.25:1),i.fillStyle=c(u.colour),i.fillRect(d,p,m,r-1),i.globalAlpha=1,m>mc&&u.label&&(i.fillStyle=c(u.isFaded?"muted":"text"),i.fillText(gc(i,u.label,m-8),Math.max(d,0)+4,p+r/2)),u.isPicked&&(i.strokeStyle=c("text"),i.lineWidth=1.5,i.strokeRect(d,p,m,r-1))}s?.({pen:i,colour:c,...t})}function gc(e,t,o){let r=w(t);if(e.measureText(r).width<=o||(r=r.replace(/^aten::/,""),e.measureText(r).width<=o))return r;for(r=r.slice(0,Math.ceil(o/dc));r&&e.measureText(`${r}\u2026`).width>o;)r=r.slice(0,-1);return r.length>1?`${r}\u2026`:""}function Fs(e){let t=[];return e.map(o=>{t.length=o.depth;let r=t.at(-1),s=r?.filledTo??0,i=Math.min(s+o.time_us,r?.placed.right??1/0),a={frame:o,left:s,right:i,parent:r?.placed};return r&&(r.filledTo=i),t.push({placed:a,filledTo:s}),a})}function Is(e,t,o){if(o==="ArrowUp")return t.parent;if(o==="ArrowDown")return e.filter(i=>i.parent===t).toSorted((i,a)=>a.frame.time_us-i.frame.time_us)[0];let r=e.filter(s=>s.frame.depth===t.frame.depth);return r[r.indexOf(t)+(o==="ArrowLeft"?-1:1)]}var Oo=22,bc=.3,_c=["ArrowUp","ArrowDown","ArrowLeft","ArrowRight"],wc={all:.4,phase:.8,module:.62,outside:.62,kernel:.46,copy:.46},xc=.26;function Vs({context:e}){let t=M(e,"flame",{clock:e.clock});return n(F,{request:t,children:o=>n(yc,{flame:o,context:e})})}function yc({flame:e,context:t}){let{choices:o,update:r,clock:s}=t,i=S(()=>Fs(e.frames),[e]),[a,l]=P(0),c=i[o.zoomedFrame]??i[0],u=i[o.pickedFrame??-1],p=b=>r({pickedFrame:b?i.indexOf(b):null}),d=b=>{r({zoomedFrame:b?i.indexOf(b):0}),b&&p(b)},f=S(()=>{let b=c?a/(c.right-c.left||1):0;return i.map(_=>({item:_,left:(_.left-c.left)*b,right:(_.right-c.left)*b,top:_.frame.depth*Oo,label:_.frame.label,colour:_.frame.phase??"outside",strength:wc[_.frame.kind]??xc,isFaded:!$t(o.filter,_.frame.name),isPicked:_===u})).filter(_=>Math.min(_.right,a)-Math.max(_.left,0)>bc)},[i,c,u,a,o.filter]),m=({frame:b})=>[`${R(b.time_us/e.steps.length)} per step`,oe(b.time_us,i[0].frame.time_us),b.kind!=="phase"&&b.phase].filter(Boolean).join(" \xB7 "),h=b=>p(u?Is(i,u,b)??u:c);return z({...Object.fromEntries(_c.map(b=>[b,()=>h(b)])),Enter:()=>d(u),Backspace:()=>d(c?.parent),Escape:()=>d(void 0)}),c?n(k,{children:[n("div",{class:"toolbar spaced",children:[n(J,{text:o.filter,onInput:b=>r({filter:b})}),n(C,{label:"Zoom out",disabled:c===i[0],onClick:()=>d(void 0)}),n("span",{class:"hint",children:["Width is ",s," time. Modules are in full colour, operators pale",s!=="host"&&t.tree.total.device_us!==null&&", and kernels at the tips","."]})]}),n(I,{notes:e.notes}),n(je,{label:"Flame graph. Arrow keys move, Enter zooms in and Escape zooms out.",boxes:f,boxHeight:Oo,fullHeight:f.reduce((b,_)=>Math.max(b,_.top+Oo),0),revealTop:u&&u.frame.depth*Oo,onWidth:l,tooltip:b=>n(k,{children:[n("b",{children:w(b.frame.kind==="module"?b.frame.name:b.frame.label)}),m(b)]}),onPick:p,onOpen:d}),n("div",{class:"picked",role:"status",children:u?n(k,{children:[["module","outside"].includes(u.frame.kind)?n(G,{name:u.frame.name}):n("code",{tabIndex:0,children:w(u.frame.name)}),n("span",{children:m(u)}),n(C,{label:"Zoom in",icon:"focus",shortcut:"Enter",onClick:()=>d(u)})]}):n("span",{class:"hint",children:"Click a frame for its whole name. Double-click to zoom in."})})]}):n("p",{class:"empty",children:["No ",s," time for this selection."]})}var $s={title:"Flame graph",Component:Vs,needsTimes:!0,keys:[[["\u2191","\u2193"],"The parent, or the widest child"],[["\u2190","\u2192"],"The frame beside it"],[["Enter"],"Zoom in on the frame"],[["Backspace"],"Zoom out one level"],[["Esc"],"Zoom out altogether"],...fe]};function Ao({name:e,kind:t}){return n(k,{children:[n(Y,{target:{view:"calls",name:e,kind:t},children:"List its calls"}),n(Y,{target:{view:"timeline",name:e},children:"Show in the timeline"})]})}var Ht={grid:e=>e.geometries.map(t=>Kt(t.grid)),block:e=>e.geometries.map(t=>Kt(t.block)),operators:e=>e.operators.map(t=>t.name),modules:e=>e.modules.map(t=>t.name)};function Kt(e){return e?.join("\xD7")??"unknown"}function Ds({steps:e,total:t}){let o="The one with the most time. +N counts the others; open the row for them.",r=n("span",{class:"hint",children:"unknown"});return pe(ce.kernels,[te("Kernel"),kt(e.length),q(["device_us_per_step","Total","Time per step."],s=>s.device_us/e.length),Be(["device_percent","Share","Of all kernels' time."],s=>s.device_us,t.device_us),q(["mean_us","Mean","An average call."],s=>s.mean_us),q(["min_us","Min","The shortest call."],s=>s.min_us),q(["max_us","Max","The longest call."],s=>s.max_us),ee(["grid","Grid",o],s=>Fo(Ht.grid(s))),ee(["block","Block",o],s=>Fo(Ht.block(s))),{id:"occupancy_percent",title:"Occupancy",definition:"The profiler's estimate, weighted by time.",value:s=>s.occupancy_percent,show:({occupancy_percent:s})=>s===null?r:`${s.toFixed(0)}%`},{id:"tensor_cores",title:"Tensor cores",definition:"Judged by the kernel's name. AMD's matrix cores count too.",value:s=>s.tensor_cores===null?null:s.tensor_cores?1:0,show:s=>s.tensor_cores===null?r:s.tensor_cores?"yes":"no"},ee(["operators","Operator",o],s=>Fo(Ht.operators(s))),ee(["modules","Module",o],s=>Fo(Ht.modules(s)))])}function Us({steps:e,total:t}){return{calls_per_step:H(t.calls,e.length),device_us_per_step:H(t.device_us,e.length)}}function Fo(e){let t=new Set(e).size-1;return t?`${e[0]} +${t}`:e[0]}function Bs(e){let t=Ht[e.id];return t?{...e,value:o=>t(o).join("; ")}:e}var vc=12,kc={code:"of_all_launchers",message:"A kernel's figures and links include the other modules and operators that launch it. For one module's part, select that module in the tree."};function Ws({context:e}){let{choices:t,update:o,tree:r}=e,s=r.total.device_us!==null,i=M(e,"kernels",s?{}:null),{data:a}=i,l=S(()=>a?Ds(a):[],[a]),c=re(e,a?.kernels,l,"device_us_per_step",p=>[p,...p.operators,...p.modules].map(d=>d.name).join(" ")),u=c.rows.some(p=>!$t(t.filter,p.name));return s?n(k,{children:[n("div",{class:"toolbar spaced",children:[n(J,{placeholder:"Name or module",text:t.filter,onInput:p=>o({filter:p})}),n("span",{class:"spacer"}),n(ge,{name:"kernels",request:i,csv:()=>he(c.rows,l.map(Bs),a&&Us(a))})]}),n(F,{request:i,children:({total:p,steps:d,notes:f})=>n(k,{children:[n(I,{notes:u?[...f,kc]:f}),n(j,{label:"Kernels",...c,details:m=>n(k,{children:[n("div",{class:"links",children:n(Ao,{name:m.name,kind:"kernel"})}),n(Tc,{row:m,steps:d.length})]})}),n("footer",{class:"totals",children:[n("span",{children:["Kernels ",n("b",{children:pt(p.device_us,d.length)}),p.calls!==null&&` in ${Ve(p.calls/d.length)} calls`]}),n("span",{children:["Copies and sets ",n("b",{children:pt(p.transfers_us,d.length)})]}),n("span",{children:we(d.length)})]})]})})]}):n("div",{class:"notice",children:[n("h2",{children:"No kernels in this recording"}),n(I,{notes:r.notes.filter(p=>p.code==="no_device_time")})]})}function Tc({row:e,steps:t}){let o=(r,s,i)=>n("div",{role:"group","aria-label":r,tabIndex:s.length>vc?0:void 0,children:[n("b",{children:r}),s.map((a,l)=>n("p",{children:[i(a)," ",n("span",{class:"hint",children:[R(a.device_us/t)," (\xD7",Ve(a.calls/t),")"]})]},l))]});return n("div",{class:"launches",children:[o("Operators",e.operators,r=>w(r.name)),o("Modules",e.modules,r=>n(G,{name:r.name})),o("Grid and block",e.geometries,r=>`${Kt(r.grid)}, ${Kt(r.block)}`)]})}var Hs={title:"Kernels",Component:Ws,needsTimes:!0,keys:[...Te,...fe]};function Io({context:e,children:t}){let{choices:o,update:r}=e,s=M(e,"memory",{device:o.device}),i=o.device&&n(C,{label:"Show the default device",onClick:()=>r({device:"",moment:null})});return n(F,{request:s,fallbackAction:i,children:t})}function Tt({name:e,rows:t,columns:o,totals:r,children:s}){return n("footer",{class:"totals",children:[n("span",{class:"spacer",children:s}),n(ge,{name:e,csv:()=>he(t,o,r)})]})}function Ks({context:e,device:t}){let o=M(e,"live",{device:t,at_us:e.choices.moment??void 0}),r=o.data?.allocated_bytes??0,s=[te("Operator"),ee(["module","Module","Where it was allocated."],a=>a.module),vt(a=>a.phase),Ye(["blocks","Blocks","Allocations that are live."],a=>a.blocks),Xe(["bytes","Size","Their size together."],a=>a.bytes),Be(["percent","Share","Of all that is allocated."],a=>a.bytes,r)],i=re(e,o.data?.live,s,"bytes",a=>`${a.name} ${a.module}`);return n(F,{request:o,children:({time_us:a})=>n(k,{children:[n(j,{label:"Live memory",...i,details:l=>l.module&&n(G,{name:l.module})}),n(Tt,{name:"live-memory",totals:{bytes:r},...i,children:a!==null&&n(k,{children:["Allocated at ",(a/1e3).toFixed(3)," ms: ",n("b",{children:Fe(r)})]})})]})})}function Vo(e,t){let[o,r]=P(e),s=V(-1/0);return U(()=>{let a=setTimeout(()=>{s.current=performance.now(),r(e)},s.current+t-performance.now());return()=>clearTimeout(a)},[e]),o}function $o(e,t,o){let r=V(e);r.current=e;let s=l=>{r.current=l,o(l)},i=(l,c=.5)=>t&&s(Vn(r.current,l,c,t)),a=l=>t&&s($n(r.current,l,t));return z({ArrowLeft:()=>a(-.2),ArrowRight:()=>a(.2),"+":()=>i(.5),"=":()=>i(.5),"-":()=>i(2),0:()=>o(null)}),{show:s,zoom:i,pan:a}}function Ze({request:e}){return e.error?n("span",{role:"alert",children:[n("span",{class:"warning",children:w(e.error.message)})," ",n("button",{type:"button",class:"link",onClick:e.retry,children:"Try again"})]}):null}function zs(e,t,o){let r;return e.time_us.forEach((s,i)=>{let a=r===void 0||e.allocated[i]>e.allocated[r];Math.abs(s-t)<=o&&a&&(r=i)}),r===void 0?Math.min(Math.max(t,0),e.whole_us[1]):e.time_us[r]}function Gs(e){let t=2**Math.max(Math.ceil(Math.log2(e/5)),0);return Array.from({length:Math.max(Math.ceil(e/t),1)},(o,r)=>(r+1)*t)}function qs(e,t,[o,r],s){let i=l=>Math.min(Math.max((l-o)/(r-o)*s,-9),s+9),a=e.map((l,c)=>c===0?`M${i(l)} ${t[c]}`:`H${i(l)}V${t[c]}`);return a.length?`${a.join("")}H${s}`:""}var Do=18,Cc=Do+8,Sc=20,Xs=4,Rc=120;function Ys({context:e,device:t,momentUs:o}){let{choices:r,update:s}=e,[i,a]=P(0),l=Vo(r.curveRange,Rc),c={device:t,pixels:Math.ceil(i),from_us:l?.[0],to_us:l?.[1]},u=M(e,"curve",i?c:null),{data:p,isLoading:d,error:f}=u,m=r.curveRange??p?.steps_us??[0,1],{zoom:h,pan:b}=$o(m,p?.whole_us,g=>s({curveRange:g})),_=(m[1]-m[0])/i,v=g=>p&&s({moment:zs(p,g,Xs*_),memoryTable:"live"}),y=2*Xs*_;z({",":()=>v(o-y),".":()=>v(o+y)});let x=(p?.parts??[]).map(([g,T,N])=>({item:g,left:(T-m[0])/_,right:(N-m[0])/_,top:0,label:g,colour:g==="other"?"outside":g,strength:.6}));return n("div",{class:"memory-chart",children:[n(je,{label:"Memory over time. Comma and period choose a moment; plus and minus zoom.",boxes:x,boxHeight:Do,fullHeight:0,isBusy:l!==r.curveRange||d||!(p||f),onWidth:a,decorate:g=>p&&Ec(g,p,m,o),tooltip:g=>g,onPick:(g,{left:T})=>v(m[0]+T*_),onDrag:g=>b(-g),onZoom:h}),n("ul",{class:"legend",children:[n("li",{class:"swatch compute",children:"allocated"}),p?.reserved.some(Boolean)&&n("li",{class:"swatch before_recording",children:"reserved"}),p?.selected&&n("li",{class:"swatch communication",children:"from the selection"}),r.curveRange&&n("li",{children:n("button",{type:"button",class:"link",onClick:()=>s({curveRange:null}),children:"Show the whole curve"})}),n("li",{children:f?n(Ze,{request:u}):"Click to list what is live. Ctrl+wheel zooms, and dragging pans."})]})]})}function Ec({pen:e,colour:t,width:o,height:r},s,i,a){let l=r-Sc,c=Gs([...s.allocated,...s.reserved].reduce((f,m)=>Math.max(f,m),1)),u=f=>l-f/c.at(-1)*(l-Cc),p=f=>(f-i[0])/(i[1]-i[0])*o,d=(f,m,h)=>{if(!f?.some(Boolean))return;let b=qs(s.time_us,f.map(u),i,o);e.fillStyle=e.strokeStyle=t(m),e.globalAlpha=h,e.fill(new Path2D(`${b}V${l}H${Math.max(p(s.time_us[0]),-9)}z`)),e.globalAlpha=e.lineWidth=1,e.stroke(new Path2D(b))};e.fillStyle=t("line");for(let f of[0,...c])e.fillRect(0,Math.round(u(f)),o,1);d(s.reserved,"border",.25),d(s.allocated,"compute",.22),d(s.selected,"communication",.5),e.fillStyle=t("muted");for(let f of c)e.fillText(Fe(f),20,u(f)+8);for(let{us:f,label:m}of ho(i,o))e.fillRect(Math.round(p(f)),l,1,5),e.fillText(m,p(f)+4,l+11);e.fillStyle=t("danger"),e.fillRect(Math.round(p(a))-.5,Do,1.5,l-Do)}function Uo(e,t){return t[e.rows_field].map(r=>{let s=zt(r.name??r[e.columns[0].field])??"";return{name:s,short_name:zt(r.short_name)??s,fields:r}})}function Bo(e,t,o={}){return e.columns.map(r=>{let s=Nc(r,t);return{...s,definition:o[r.field]??s.definition}})}function js(e,t){let o=e.columns.filter(({unit:r})=>r==="text").map(({field:r})=>zt(t.fields[r])??"");return[t.name,t.short_name,...o].join(" ")}function Nc(e,t){let{title:o,field:r,unit:s,per_step:i}=e,a=i?`${r}_per_step`:r,l=i?`${o}, as a mean per step.`:`${o}.`,c=[a,o,l],u=({fields:p})=>{let d=p[r];return i?H(d,t):d};switch(s){case"name":return te(o);case"text":return r==="phase"?{...vt(({fields:p})=>p.phase),title:o}:ee(c,({fields:p})=>zt(p[r]));case"figure":{let p=d=>typeof d.fields[r]=="number"?u(d):zt(d.fields[r]);return{id:a,title:o,definition:l,value:p,show:d=>w(String(p(d)??""))}}case"count":return Ye(c,u);case"time":return q(c,u);case"size":return Xe(c,u);case"share":return Sr([`${r}_percent`,o,`${o}, as a percentage.`],({fields:p})=>p[r])}}function zt(e){return e==null?null:typeof e=="string"?e:JSON.stringify(e)}var Pc={calls:"Calls per step.",increase_bytes:"Allocated less freed, per step.",increase_self_bytes:"The same, without the calls inside it.",allocated_bytes:"Allocated per step, freed or not.",allocated_self_bytes:"The same, without the calls inside it.",allocations:"How many, per step.",allocations_self:"The same, without the calls inside it."};function Zs(e){let t=Bo(xe.allocations,e,Pc);return pe(ce.allocations,t)}function Qs({context:e,device:t}){let o=M(e,"allocations",{device:t}),{data:r}=o,s=r?.steps.length??1,i=S(()=>r&&Uo(xe.allocations,r),[r]),a=Zs(s),l=re(e,i,a,"allocated_bytes_per_step",c=>c.name);return n(F,{request:o,children:()=>n(k,{children:[n(j,{label:xe.allocations.title,...l,details:()=>null}),n(Tt,{name:"operator-memory",...l,children:we(s)})]})})}var Gt=[["parameter_bytes","Parameters","On this device, children included."],["forward_allocated_bytes","Forward alloc","Allocated in forward, per step, freed or not."],["backward_allocated_bytes","Backward alloc","The same in backward and recomputation."],["allocated_bytes","Allocated","Allocated in all phases, per step."],["retained_bytes","Retained","Allocated in its forward, and still live when backward starts."],["retained_self_bytes","Self retained","The part that none of its children allocated."],["peak_bytes","At peak","What it allocated that was live at the peak."]];function Js({context:e,memory:t}){let{choices:o}=e,r=!o.filter&&!o.tableSort,s=S(()=>Lo([...t.modules,...t.outside],r),[t,r]),i=u=>u.peak_bytes,a=pe(ce.memory,[{...te("Module"),id:"path"},...Gt.filter(([u])=>s.some(p=>p[u]!==null)).map(u=>Xe(u,p=>p[u[0]])),...t.peak?[Be(["peak_percent","Of peak","Its share of the peak."],i,t.peak.allocated_bytes)]:[]]),l=re(e,s,a,"",u=>u.path),c=Object.fromEntries(Gt.map(([u])=>[u,t.total[u]]));return n(k,{children:[n(j,{label:"Memory by module",...l,depth:u=>u.depth,details:u=>u.allocated_bytes!==null&&n(G,{name:u.path})}),n(Tt,{name:"memory",totals:c,...l,children:we(t.steps.length)})]})}var Lc=[["modules","Modules"],["live","Live"],["operators","Operators"]];function ei({context:e}){return n(Io,{context:e,children:t=>n(Mc,{memory:t,context:e})})}function Mc({memory:e,context:t}){let{choices:o,update:r,recording:s,selected:i}=t,{peak:a,device:l,devices:c,notes:u}=e,p=i!==void 0&&!Ce(i),d=a!==null&&s.has_trace&&!p,f=d?o.memoryTable:"modules",m=u.filter(h=>h.code!=="no_device_time");return l===null?n("div",{class:"notice",children:[n("h2",{children:"No memory in this recording"}),n(I,{notes:u.filter(h=>h.code.includes("memory"))})]}):n(k,{children:[n("div",{class:"toolbar spaced",children:[n(J,{text:o.filter,onInput:h=>r({filter:h})}),c.length>1&&n("select",{"aria-label":"Device",value:l,onChange:h=>r({device:h.currentTarget.value,moment:null}),children:c.map(h=>n("option",{value:h,children:w(h)},h))}),d&&n(ye,{label:"Table",options:Lc,isOn:h=>h===f,onChoose:h=>r({memoryTable:h})}),a&&n("span",{children:["Peak on ",w(l),": ",n("b",{children:Fe(a.allocated_bytes)})," in step ",a.step,a.reserved_bytes!==null&&`, with up to ${Fe(a.reserved_bytes)} reserved`]}),d&&n(C,{label:"Live at the peak",icon:"focus",onClick:()=>r({moment:null,curveRange:null,memoryTable:"live"})}),a&&!d&&n("span",{class:"hint",children:p?`${B(i.reasons.forward??"unknown")}: its allocations are unknown.`:"The curve needs the trace, which is not here."})]}),n(I,{notes:m}),d&&n(Ys,{context:t,device:l,momentUs:o.moment??a.time_us}),f==="modules"&&n(Js,{context:t,memory:e}),f==="live"&&n(Ks,{context:t,device:l}),f==="operators"&&n(Qs,{context:t,device:l})]})}var ti={title:"Memory",Component:ei,keys:[...Te,...fe,...So,[[",","."],"An earlier or later moment"]]};var Wo=[["name","Name"],["shape","Input shapes"],["module","Module"],["site","Call site"]];function Ho(e){return e.module??e.site??Ee(e.shapes)}function ri(e){let{group_by:t,steps:o,total:r}=e,s=Wo.find(([a])=>a===t)[1],i=t==="shape"?"shapes":t;return pe(ce.ops,[te("Name"),...t==="name"?[]:[ee([i,s,s],Ho)],kt(o.length),...r.device_us===null?[]:oi(e,"device"),...oi(e,"host")])}function ni({steps:e,total:t}){return{host_self_us_per_step:H(t.host_us,e.length),device_self_us_per_step:H(t.device_us,e.length)}}var Oc={host:"Host time per step, without the calls inside it.",device:"Time per step of the device work that it launched itself."};function oi({steps:e,total:t},o){let r=p=>o==="device"||!qe(p.kind),s=p=>r(p)?p[`${o}_self_us`]:null,i=p=>r(p)?p[`${o}_us`]:null,a=p=>{let d=i(p);return d===null?null:d/p.calls},l=B(o),c=t[`${o}_us`],u=`as a share of the self ${o} time total.`;return[q([`${o}_self_us_per_step`,`Self ${o}`,Oc[o]],p=>H(s(p),e.length)),Be([`${o}_self_percent`,`Self ${o} %`,`Self time ${u}`],s,c),q([`${o}_us_per_step`,`${l} total`,`${l} time per step, with the calls inside it. A call inside another of the same name counts twice.`],p=>H(i(p),e.length)),Be([`${o}_percent`,`${l} %`,`Total time ${u}`],i,c),q([`${o}_us_per_call`,`${l}/call`,`Total ${o} time of an average call.`],a)]}var Ac=["operator"];function si({context:e}){let{choices:t,update:o,clock:r,tree:s}=e,i=t.kinds.length?t.kinds:Ac,a=M(e,"ops",{group_by:t.groupBy,kinds:i.join()}),{data:l}=a,c=S(()=>l?ri(l):[],[l]),u=re(e,l?.operators,c,`${r}_self_us_per_step`,p=>`${p.name} ${p.short_name} ${Ho(p)??""}`);return n(k,{children:[n("div",{class:"toolbar spaced",children:[n(J,{text:t.filter,onInput:p=>o({filter:p})}),!E&&n(k,{children:[n("span",{class:"hint",children:"Group by"}),n(ye,{label:"Group by",options:Wo,isOn:p=>p===t.groupBy,onChoose:p=>o({groupBy:p})}),n(Ro,{chosen:i,hasDevice:s.total.device_us!==null,onChoose:p=>o({kinds:p})})]}),n("span",{class:"spacer"}),n(ge,{name:"operators",request:a,csv:()=>he(u.rows,c,l&&ni(l))})]}),n(F,{request:a,children:({total:p,steps:d,notes:f})=>n(k,{children:[n(I,{notes:f}),n(j,{label:"Operators",...u,details:m=>n(k,{children:[m.module?n(G,{name:m.module}):n("code",{children:w(Ho(m)??"")}),n("div",{class:"links",style:E?{display:"none"}:{},children:[Wo.filter(([h])=>h!==t.groupBy&&h!=="name").map(([h,b])=>n(Y,{target:{view:"ops",name:m.name,groupBy:h},children:["Split by ",b.toLowerCase()]},h)),m.kind!=="module"&&n(Ao,{name:m.name,kind:m.kind})]})]})}),n("footer",{class:"totals",children:[n("span",{children:["Self host time total ",n("b",{children:pt(p.host_us,d.length)})]}),p.device_us!==null&&n("span",{children:["Self device time total ",n("b",{children:pt(p.device_us,d.length)})]}),n("span",{children:we(d.length)})]})]})})]})}var ii={title:"Operators",Component:si,needsTimes:!0,lacksCriticalTime:!0,keys:[...Te,...fe]};function Ct({segments:e,wholeUs:t}){return n("span",{class:"phase-bar","aria-hidden":"true",children:e.filter(o=>o.us).map(({label:o,colour:r,us:s})=>n("span",{class:r,style:{width:`${100*s/t}%`}},o))})}function Oe({segments:e}){return n("ul",{class:"legend",children:e.filter(t=>t.us).map(({label:t,colour:o,us:r})=>n("li",{class:`swatch ${o}`,children:[t," ",n(X,{amount:Q(r)})]},t))})}var Fc=8;function Ko({label:e,steps:t,outliers:o}){let{update:r}=Ne(),s=t.length<=Fc,i=t.reduce((a,l)=>Math.max(a,l.us),0);return n("div",{class:s?"bars rows":"bars",role:"group","aria-label":e,children:t.map(({number:a,parts:l,us:c})=>n("button",{type:"button",disabled:E,class:o.includes(a)?"outlier":"","aria-label":s?void 0:`Step ${a}: ${R(c)}`,title:[`Step ${a}: ${R(c)}.${E?"":" Click to see only this step."}`,...l.map(u=>`${u.label}: ${R(u.us)}`)].join(`
`),onClick:()=>r({steps:String(a)}),children:[s&&n("span",{children:["Step ",a]}),n("span",{class:"stack",style:{"--share":c/(i||1)},children:l.map(u=>n("span",{class:u.colour,style:{flex:1e3*u.us/c}},u.label))}),s&&n(X,{amount:Q(c)})]},a))})}var ai=vn.filter(e=>e!=="before_recording");function Nr(e,t,o){return e.per_step.map(r=>Pr(r.step,o.map(s=>Lr(s,r[`${t}_us`]?.[s]??0))))}function Pr(e,t){let o=t.filter(({us:r})=>r);return{number:e,parts:o,us:o.reduce((r,{us:s})=>r+s,0)}}function Lr(e,t){return{label:e.replace("_"," "),colour:e,us:t}}function St({per_step:e},t,o){return e.reduce((r,s)=>r+(s[`${t}_us`]?.[o]??0),0)/e.length}function zo({overview:e,clock:t,selected:o}){let r=o?.key===Ue,s=(r?e.spread:e.own_spread)[t];if(!s)return null;let i=r?["before_recording"]:ai,a=Nr(e,t,i),l=r?[]:Nr(e,t,["before_recording"]).filter(p=>p.us),c=p=>St(e,t,p),u=i.map(p=>Lr(p,c(p)));return n("div",{class:"step-bars",children:[n(Ko,{label:`${t} time of each step`,outliers:s.outliers,steps:a}),a.length>1&&n("p",{class:"hint",children:["Median ",n("b",{children:R(s.median_us)}),", from ",R(s.min_us)," to"," ",R(s.max_us),"."," ",s.outliers.length>0?n("span",{class:"warning",children:["Outliers: step ",s.outliers.join(", "),"."]}):a.length>2&&"No outliers."]}),n(Oe,{segments:u}),l.length>0&&n("p",{class:"hint",children:["Not in the step: ",n("b",{children:R(c("before_recording"))})," per step, launched before recording. It ran in ",io(l.map(p=>p.number)),"."]})]})}var Ic=/^(.*? above all in )(.*)( \(\d+%\)\.)$/s;function li(e){let[,t,o,r]=Ic.exec(e.sentence)??[];if(t&&o&&r)return{before:t,place:o,after:r};let s=e.module.replace(D,"");return{before:`${e.sentence} See `,place:s,after:"."}}function Go(e,t,o){return ci(Vc(t,o)).filter(({kind:r,label:s})=>e.includes(`in the ${r} \u201C${s}\u201D`)).sort((r,s)=>s.figures.total-r.figures.total)[0]}function Vc(e,t){let o=e.outside.find(({name:l})=>D+l===t),r=o&&bt(e).includes(o),s=r?D:t,i=o??e.modules.find(({path:l})=>l===t),a=r?e.loose_parts:i?.parts??[];return st({key:s,path:s},a,"critical",e.steps.length)}function ci(e){return e.flatMap(t=>[t,...ci(t.children)])}function qo({context:e,verdict:t}){let{before:o,place:r,after:s}=li(t),i=S(()=>Go(t.sentence,e.tree,t.module)?.key??t.module,[t,e.tree]);return n("p",{class:"verdict",children:[n("span",{children:[o,n(Y,{target:{view:"tree",row:i},children:w(r)}),s]})," ",t.caveat&&n("small",{class:"hint",children:t.caveat})]})}function pi(e,t){let{gain_us:o,cost_us:r,recurs:s}=e;return o===0?"this fix alone gains nothing":o!==null?`a fix gains up to ${Mr(o,e,t)}`:r===null?null:`costs ${s?"up to ":""}${Mr(r,e,t)}`}function ui(e,t,o){let r=Mr(e.together_us,t,o);return`Overlaps with \u201C${w(e.title)}\u201D: both fixes together gain ${r}.`}function Mr(e,{recurs:t},o){return t?`${R(e/o)} per step`:R(e)}function mi({finding:e,steps:t,context:o}){let{example_us:r,leave_out_steps:s}=e,i=pi(e,t.length),a=t.filter(l=>!s.includes(l));return n("li",{class:"finding",children:[n("header",{children:[n("h3",{children:w(e.title)}),i&&n("strong",{children:i})]}),n("p",{children:w(e.evidence)}),n("p",{class:"hint",children:e.advice}),e.overlaps.map(l=>n("p",{class:"overlap hint",children:ui(l,e,t.length)},l.code)),n("footer",{children:[s.length>0&&!E&&n(C,{label:`Leave out step ${ot(s)}`,onClick:()=>o.update({steps:ot(a)})}),r&&!E&&n(C,{label:"Show in the timeline",onClick:()=>o.show({view:"timeline",span:r})}),e.module&&n(G,{name:e.module,clock:e.clock,part:Go(e.evidence,o.tree,e.module)})]})]})}function di({request:e,context:t}){let{selected:o,choices:r,update:s}=t,i=!E&&!!(o||r.phase);return n("section",{"aria-label":"Findings",children:[n("h2",{children:"Findings"}),i&&n("p",{class:"hint",children:["These are only about the selection."," ",n("button",{type:"button",class:"link",onClick:()=>s({selected:"",phase:null}),children:"Show all findings"})]}),n(F,{request:e,children:({findings:a,steps:l,notes:c,verdict:u})=>n(k,{children:[!a.length&&n("p",{class:"hint",children:["None of the known problems was found",i&&" in it",".",u&&!i&&` The ${r.rangeName?"range":"step"} is bound by ${u.bound_by} (${u.percent.toFixed(0)}% of it).`]}),n("ul",{children:a.map(p=>n(mi,{finding:p,steps:l,context:t},p.code))}),n(I,{notes:c.filter(p=>p.code==="partial_findings")})]})})]})}var Or={host:"host",compute:"kernels",communication:"communication",copy:"copies",gap:"gaps between kernels",unexplained:"unexplained"};function qt(e){return ft.map(t=>({label:Or[t],colour:t,us:e(`${t}_us`)}))}function fi(e,t){let o=new Map(t?.per_step.map(i=>[i.step,i.critical])),r=(i,a)=>Math.max((i.critical?.[a]??0)-(o.get(i.step)?.[a]??0),0),s=e.per_step;return{steps:s.map(i=>Pr(i.step,qt(a=>r(i,a)))),means:qt(i=>s.reduce((a,l)=>a+r(l,i),0)/s.length)}}function hi({overview:e,context:t}){let r=t.selected?.key===Ue?0:St(e,"critical","before_recording"),s=M(t,"overview",r?{module:Ue}:null),i=a=>{let{steps:l,means:c}=fi(e,a);return n("div",{class:"step-bars",children:[n(Ko,{label:"causes of each step",steps:l,outliers:e.own_spread.critical?.outliers??[]}),n(Oe,{segments:c}),a&&n("p",{class:"hint",children:["Left out: ",n("b",{children:R(r)})," per step of waiting for work launched before recording."]})]})};return r?n(F,{request:s,children:i}):i()}function gi({context:e}){let{selected:t,choices:o}=e,r=o.rangeName?"the range in each step":"each step",s=ao.filter(l=>l!=="critical"||l===e.clock),i=M(e,"overview"),a=M(e,"findings");return n(F,{request:i,children:l=>n("div",{class:"overview",role:"region","aria-label":"Overview",tabIndex:0,children:[l.verdict&&n(qo,{context:e,verdict:l.verdict}),n(I,{notes:l.notes}),n("div",{class:"columns",children:[n("div",{children:[l.critical&&n("section",{"aria-label":"Critical time by cause",children:[n("h2",{children:[t||o.phase?"How the selection holds":"What holds"," each step up",o.rangeName&&", in the range"]}),n(hi,{overview:l,context:e})]}),s.filter(c=>l.spread[c]).map(c=>n("section",{children:[n("h2",{children:[B(c)," time of ",r]}),n(zo,{overview:l,clock:c,selected:t})]},c)),l.device&&n($c,{device:l.device,steps:l.steps.length,hasEarlierWork:l.per_step.some(c=>c.device_us?.before_recording)})]}),n("div",{children:[n(di,{request:a,context:e}),n(Dc,{environment:l.environment})]})]})]})})}function $c({device:e,steps:t,hasEarlierWork:o}){let r=[{label:"computing",colour:"compute",us:e.compute_us},{label:"exposed communication",colour:"communication",us:e.exposed_communication_us},{label:"exposed copies",colour:"copy",us:e.exposed_copy_us},{label:"idle while data loads",colour:"data",us:e.idle_loading_data_us},{label:"otherwise idle",colour:"idle",us:e.idle_us-e.idle_loading_data_us}].map(i=>({...i,us:i.us/t})),s=i=>`${R(i/t)} (${oe(i,e.elapsed_us)})`;return n("section",{"aria-label":"The whole device",children:[n("h2",{children:"The whole device, per step"}),n("p",{children:["Busy ",s(e.busy_us)," and idle ",s(e.idle_us)," of"," ",R(e.elapsed_us/t),"."]}),n(Ct,{segments:r,wholeUs:e.elapsed_us/t}),n(Oe,{segments:r}),n("p",{class:"hint",children:["Exposed means that nothing computed at the same time.",o&&" Work launched before recording counts here."]})]})}function Dc({environment:e}){let{devices:t,options:o,rank:r,world_size:s}=e,i=[...new Set(t)].map(a=>`${t.filter(l=>l===a).length} \xD7 ${w(a)||"unnamed"}`);return n("section",{children:[n("h2",{children:"Recording"}),n("dl",{class:"figures",children:[n("dt",{children:"Devices"}),n("dd",{children:i.join(", ")||"none listed"}),n("dt",{children:"Options"}),n("dd",{children:o.join(", ")||"none listed"}),r!==null&&n(k,{children:[n("dt",{children:"Rank"}),n("dd",{children:s===null?r:`${r} of ${s}`})]})]})]})}var bi={title:"Overview",Component:gi,needsTimes:!0,keys:[]};function _i(e,t){let o=e.flatMap(({self_us:i,median_us:a},l)=>{let c=new Map;return i.forEach((u,p)=>{let d=p-p%t,f=c.get(d);u!==null&&(!f||Math.abs(u-a)>Math.abs(f.heat))&&c.set(d,{row:l,firstRank:d,shownRank:p,us:u,heat:u-a})}),[...c.values()]}),r=.25*Math.max(...e.map(i=>i.median_us)),s=o.reduce((i,a)=>Math.max(i,Math.abs(a.heat)),r)||1;return o.map(i=>({...i,heat:i.heat/s}))}function wi(e){return e.reduce((t,o,r)=>(o??-1)>(e[t]??-1)?r:t,0)}var Ar=20,xi=20,Uc=5,Bc=130,yi=56,Wc=10;function vi({ranks:e,context:t}){let[o,r]=P(0),[s,i]=P(!1),a=S(()=>e.heat_map.slice(0,s?void 0:Wc),[e,s]),[l,c]=[e.ranks.length,e.steps.length],u=Math.min(o/l,Bc),p=Math.ceil(Uc/(u||1)),d=S(()=>_i(a,p).map(h=>({item:h,left:h.firstRank*u,right:Math.min(h.firstRank+p,l)*u,top:xi+h.row*Ar,label:u>yi?R(h.us/c):"",colour:h.heat>0?"hot":"forward",strength:.06+.7*Math.abs(h.heat)})),[a,u]),f=(h,b)=>({view:"tree",row:Tr(t.tree,h),recording:e.ranks[b].recording,clock:e.clock}),m=({pen:h,colour:b})=>{let _=2**Math.max(Math.ceil(Math.log2(yi/(u||1))),0);h.fillStyle=b("muted");for(let v=0;v<l;v+=_){let{rank:y}=e.ranks[v];h.fillText(v===0?`Rank ${y}`:String(y),v*u+4,10)}};return n("section",{"aria-label":"Heat map",children:[n("h2",{children:["Self ",e.clock," time by rank"," ",n("span",{class:"hint",children:["red is above the row's median and blue below; click a cell to open it",p>1&&`; a cell shows the furthest of ${p} ranks`]})]}),n("div",{class:"heat-map",style:{"--row":`${Ar}px`,"--ruler":`${xi}px`},children:[n("ol",{children:a.map(({module:h,self_us:b})=>n("li",{title:w(h),children:n("bdi",{children:n(Y,{target:f(h,wi(b)),children:w(h)})})},h))}),n(je,{label:"Heat map of modules by ranks. The rows that differ most come first.",boxes:d,boxHeight:Ar,fullHeight:0,onWidth:r,decorate:m,tooltip:({row:h,shownRank:b,us:_})=>n(k,{children:[n("b",{children:["Rank ",e.ranks[b].rank,": ",R(_/c)," per step"]}),Ie((_-a[h].median_us)/c)," from the median"]}),onPick:h=>h&&t.show(f(a[h.row].module,h.shownRank))})]}),a.length<e.heat_map.length&&n("button",{type:"button",class:"link more",onClick:()=>i(!0),children:"Show more modules"})]})}var Hc=[["step_us","Step","Until its device work has ended, without the wait for earlier work."],["compute_us","Compute","Time in which it computed."],["communication_us","Communication","The sum of its collectives' times."],["overlap_us","Overlap","Time in which it communicated and computed at once."],["waiting_us","Waiting","Time in which it waited for a later rank or another stage."]],Kc=["bubble_us","Bubble","The part of waiting in which this stage of the pipeline was idle for another."],zc=[["mean_us","Mean","Of one call on one rank."],["min_us","Min","The nearest to the transfer alone."],["max_us","Max","With the longest wait."]];function ki({context:e}){let t=e.selected?.kind==="module"?e.selected:void 0,o=M({...e,selected:t},"ranks",{},e.listing.recordings);return n(F,{request:o,children:r=>n(Gc,{ranks:r,context:e})})}function Gc({ranks:e,context:t}){let{choices:o,show:r}=t,{straggler:s}=e,i=e.steps.length,a=S(()=>e.ranks.map(h=>({...h,name:`Rank ${h.rank}`,short_name:`Rank ${h.rank}`})),[e]),l=[te("Rank"),ee(["worker","Worker","The start of its files' names."],h=>h.worker),...[...Hc,...e.bubble_us===null?[]:[Kc]].map(h=>q(h,b=>H(b[h[0]],i)))],c=re(t,a,l,s?"-waiting_us":"name",()=>""),u=S(()=>e.collectives.map(h=>({...h,name:h.kind,short_name:h.kind})),[e]),p=[te("Collective"),Xe(["bytes","Size","What a rank puts in. gloo needs record_shapes=True."],h=>h.bytes),kt(i),...zc.map(h=>q(h,b=>b[h[0]]))],d=({recording:h},b=o.selected)=>r({view:"tree",row:b,recording:h}),f=s?.outside?D+s.outside:s?.module,m=e.ranks.find(h=>h.rank===s?.rank);return n("div",{class:"ranks",role:"region","aria-label":"Ranks",tabIndex:0,children:[n("section",{class:"headline","aria-label":"Straggler",children:[n("h2",{children:w(e.verdict)}),m&&n("p",{class:"hint",children:["A rank that waits long is the victim. The straggler is the one that waits least."," ",n(C,{label:`Open rank ${m.rank}`,onClick:()=>d(m,f??void 0)})]})]}),n(I,{notes:e.notes}),e.ranks.length>1&&e.heat_map.length>0&&n(vi,{ranks:e,context:t}),n("h2",{children:["Ranks ",n("span",{class:"hint",children:we(i)})]}),n(j,{label:"Ranks",...c,details:h=>n(C,{label:"Open its tree",onClick:()=>d(h)})}),u.length>0&&n(k,{children:[n("h2",{children:"Collectives"}),n(j,{label:"Collectives",rows:u,columns:p,details:()=>null})]})]})}var Ti={title:"Ranks",Component:ki,ignoresPhase:!0,lacksCriticalTime:!0,keys:[]};function Ci({name:e,context:t}){let{choices:o,update:r}=t,s=xe[e],i=M(t,e),{data:a}=i,l=a?.steps.length??1,c=S(()=>a&&Uo(s,a),[a]),u=Bo(s,l),p=re(t,c,u,"",f=>js(s,f)),d=s.columns.some(f=>f.per_step);return n(k,{children:[n("div",{class:"toolbar spaced",children:[n(J,{text:o.filter,onInput:f=>r({filter:f})}),n("span",{class:"spacer"}),n(ge,{name:e,request:i,csv:()=>he(p.rows,u)})]}),n(F,{request:i,children:({notes:f})=>n(k,{children:[n(I,{notes:f}),n(j,{label:s.title,...p,details:({fields:{module:m}})=>typeof m=="string"&&m&&n(G,{name:m})}),n("footer",{class:"totals",children:[n("span",{children:le(p.rows.length,"row")}),d&&n("span",{children:we(l)})]})]})})]})}function Si(e){return{title:xe[e].title,Component:({context:t})=>en(Ci,{name:e,context:t}),needsTimes:!0,keys:[...Te,...fe]}}function Ri(e,t,[o,r],s){let i=s/(r-o);return e.lane.flatMap((a,l)=>{let c=[e.start_us[l],e.end_us[l]],u=t.lanes[a];if(!u?.isShown||c[1]<o||c[0]>r)return[];let[p,d,f]=[e.count[l],e.call[l],L[e.phase[l]]],[m,h]=e.names[e.name[l]]??["",`${le(p,"event")}, merged`];return{item:{label:m,name:h,phase:f,range:c,lane:a,call:d,count:p},left:(c[0]-o)*i,right:(c[1]-o)*i,top:u.top,label:m,colour:f??"outside",strength:u.isModules?.66:.4,isFaded:!e.is_selected[l]}})}function Ei(e,t){let o={headings:[],lanes:[],height:38};for(let[r,{label:s,module_lanes:i,call_lanes:a}]of e.entries()){let l=t.has(r);o.headings.push({label:s,top:o.height,isClosed:l}),o.height+=24;for(let c=0;c<i+a;c++){let u=!l||c===i;c&&c===i&&!l&&(o.height+=4),o.lanes.push({track:r,top:o.height,isModules:c<i,isShown:u}),l||(o.height+=17)}l&&(o.height+=17),o.height+=4}return o}function Xt({headings:e},t){return e.map((o,r)=>{let s=(e[r+1]?.top??1/0)-20;return{...o,top:Math.min(Math.max(o.top,t+38),s)}})}function Ni(e,t,o){if(t<o+38)return;let r=Xt(e,o).findIndex(s=>s.top<=t&&t<s.top+20);return r<0?void 0:r}var qc=6,Xc=8,Yc=56;function Pi({pen:e,colour:t,width:o,height:r,scrollTop:s},i,a,l,c){let u=_=>(_-l[0])/(l[1]-l[0])*o,p=(_,v,y,x,g)=>{e.fillStyle=t(_),e.fillRect(Math.round(v),y,x,g)},d=(_,v,y,x)=>{e.fillStyle=t(_),e.fillText(v,y,x)},f=i.windows.map(_=>({..._,left:u(_.start_us),right:u(_.end_us)})).filter(({left:_,right:v})=>v>0&&_<o&&v-_>Xc);for(let{left:_}of f)p("border",_,0,1,r);for(let{label:_,top:v,isClosed:y}of Xt(a,s))p("line",0,v-s,o,1),p("surface",0,v-s+1,o,20),d("text",w(_),24,v-s+12),e.fill(new Path2D(`M11 ${v-s+8}${y?"l5 3.5l-5 3.5z":"h7l-3.5 6z"}`));let m=_=>Math.min(Math.max(u(_),-1e5),1e5),h=({lane:_,start_us:v,end_us:y})=>{if(!a.lanes[_]?.isShown)return;let[x,g]=[m(v),m(y)],T=Math.max(g-x,qc);e.strokeStyle=t("text"),e.lineWidth=2,e.strokeRect((x+g-T)/2,a.lanes[_].top-s,T,16)},b=(_,v)=>{let[y,x]=[a.lanes[_.lane],a.lanes[v.lane]];if(!y||!x)return;let[g,T]=[m(_.start_us),y.top+17-s],[N,O]=[m(v.start_us),x.top-s];e.strokeStyle=e.fillStyle=t("text"),e.lineWidth=1,e.stroke(new Path2D(`M${g} ${T}C${g} ${T+40} ${N} ${O-40} ${N} ${O}`)),e.fill(new Path2D(`M${N} ${O}l-4 -7h8z`))};c&&h(c.itself),c?.launch&&b(c.launch,c.itself);for(let _ of c?.launched??[])b(c.itself,_);p("background",0,0,o,38),p("line",0,38,o,1);for(let{us:_,label:v}of ho(l,o))p("border",u(_),3,1,13),d("muted",v,u(_)+5,10);for(let{number:_,left:v,right:y}of f){let[x,g]=[Math.max(v,0),Math.min(y,o)];p(i.steps.includes(_)?"selected":"surface",x+1,20,g-x-1,16),g-x>Yc&&d("text",`Step ${_}`,x+6,28.5)}}var Yo=4,Fr=18,Li=8,Mi=20,jc=.74,Zc=.14,Qc=.55;function Oi(e,t,[o,r],{width:s,height:i,scrollTop:a}){let l=u=>Math.min(Math.max((u-o)/(r-o)*s,-2),s+2),c=Xt(t,a);return e.track.flatMap((u,p)=>{let[d,f]=[e.start_us[p],e.end_us[p]];if(f<=o||d>=r)return[];let m=t.headings[u]?.top??0,h=u<0?0:t.headings[u+1]?.top??t.height,b=(c[u]?.top??0)+20-a;return{cause:ft[e.cause[p]],left:l(d),right:l(f),label:t.headings[u]?.label??"",top:m-a,bottom:h-a,lineTop:Math.min(Math.max(b,39),i-Yo)}})}function Jc(e,t){let o=r=>{let s=new Map;for(let{label:i,left:a,right:l}of e.filter(c=>c.label&&r(c)))s.set(i,(s.get(i)??0)+l-a);return[...s].sort((i,a)=>a[1]-i[1])[0]?.[0]};return{above:o(r=>r.bottom<=58),below:o(r=>r.top+20>=t)}}function Ai({pen:e,colour:t,width:o,height:r},s){let i=new Path2D(`M0 0H${o}V${r}H0z`);e.globalAlpha=Zc;for(let{cause:a,left:l,right:c,top:u,bottom:p}of s)i.rect(l,u,c-l,p-u),e.fillStyle=t(a),e.fillRect(l,u,c-l,p-u);e.globalAlpha=jc,e.fillStyle=t("background"),e.fill(i,"evenodd"),e.globalAlpha=1}function Fi({pen:e,colour:t},o){o.forEach(({cause:r,left:s,right:i,lineTop:a},l)=>{let c=o[l-1];e.fillStyle=t(r),e.fillRect(s,a,Math.max(i-s,1),Yo),!(!c||s-c.right>1)&&(e.globalAlpha=Qc,e.fillRect(s,c.lineTop,1,a-c.lineTop),e.globalAlpha=1)})}function Ii({pen:e,colour:t,width:o,height:r},s){let i=(c,u)=>{let p=e.measureText(c).width+2*Li;e.fillStyle=t("text"),e.fillRect(o-p-Mi,u,p,Fr),e.fillStyle=t("background"),e.fillText(c,o-p-Mi+Li,u+Fr/2+1)},{above:a,below:l}=Jc(s,r);a&&i(`\u2191 Scroll to the path on ${w(a)}`,39+Yo),l&&i(`\u2193 Scroll to the path on ${w(l)}`,r-Yo-Fr)}function Vi(){return n("ul",{class:"legend path-legend","aria-label":"Causes",children:[n("li",{children:"The line follows what the step waits for:"}),ft.map(e=>n("li",{class:`swatch ${e}`,children:Or[e]},e))]})}function $i({request:e,onFollow:t}){let{data:o,error:r,isLoading:s}=e;return n("div",{class:"picked",role:"status","aria-busy":s,children:r?n(Ze,{request:e}):o?n(ep,{links:o,onFollow:t}):n("span",{class:"hint",children:"Ctrl+wheel zooms, dragging pans, and a click on a kernel shows its launch."})})}function ep({links:e,onFollow:t}){let{itself:o,launch:r,launched:s}=e,i=[R(o.end_us-o.start_us),e.phase,Ee(e.shapes),r&&`${e.operator?`from ${e.operator},`:"launched"} ${R(Math.max(o.start_us-r.start_us,0))} earlier`,s.length>0&&`launches ${le(e.launched_count,"device event")}`,o.lane<0&&"nested too deep to be drawn"];return n(k,{children:[o.call>=0&&n("code",{tabIndex:0,children:w(e.name)}),n("span",{children:w(i.filter(Boolean).join(" \xB7 "))}),n(G,{name:e.module}),r&&n(C,{label:"Go to its launch",shortcut:"l",onClick:()=>t(r)}),s[0]&&n(C,{label:"Go to its kernel",shortcut:"l",onClick:()=>t(s[0])})]})}function Di({context:e,pickedCall:t,onFollow:o}){let{choices:r,update:s,selected:i}=e,a=r.filter.trim(),l=M(e,"matches",a?{search:a,call:t}:null),c=a&&!l.error?l.data:void 0,u=d=>{let f=!l.isLoading&&c?.[d];f&&o(f)},p=r.pick==="first match";return U(()=>{p&&u("next")},[p,l.isLoading]),z({n:()=>u("next"),N:()=>u("previous")}),n(k,{children:[n(J,{label:"Search the timeline",placeholder:"Search",text:r.filter,onInput:d=>s({filter:d,...d.trim()&&{pick:"first match"}})}),c&&n("div",{class:"matches","aria-busy":l.isLoading,children:[n("span",{role:"status",children:[c.number===null?le(c.count,"match","matches"):`${c.number.toLocaleString("en")} of ${c.count.toLocaleString("en")}`,!c.count&&(i||r.phase)&&" in the selection"]}),n(C,{label:"Previous",shortcut:"N",disabled:!c.count,onClick:()=>u("previous")}),n(C,{label:"Next",shortcut:"n",disabled:!c.count,onClick:()=>u("next")})]}),n(Ze,{request:l})]})}var tp=120,Ui=.5,Bi=.015,op=4;function Hi({context:e}){let t=M(e,"timeline");return n(F,{request:t,children:o=>n(rp,{layout:o,context:e})})}function rp({layout:e,context:t}){let{choices:o,update:r,recording:s}=t,{closedTracks:i,scrollPx:a,showsPath:l}=o,c=S(()=>Ei(e.tracks,new Set(i)),[e,i]),u=Pe(e.whole_us,Bi),p=S(()=>fo(o.range??Pe(e.steps_us,Bi),u),[o.range,e]),[d,f]=P(0),m=Vo(p,tp),[h,b]=Pe(m,Ui),_=Math.ceil(d*(1+2*Ui)),v={from_us:h,to_us:b,pixels:_,with_path:l,search:o.filter.trim()},y=M(t,"window",d?v:null),x=l?y.data?.path:null,g=np(o.pick),T=M(t,"links",g),N=T.isLoading||T.error?void 0:T.data,O=N&&c.lanes[N.itself.lane];U(()=>{a===null&&O&&!O.isShown&&r({closedTracks:i.filter($=>$!==O.track)})},[N,a]);let{show:W,zoom:Re,pan:be}=$o(p,u,$=>r({range:$})),ue=({call:$,lane:ie,start_us:We,end_us:it},er)=>{let qr=[We,it],sl=(it-We)*d>=op*(p[1]-p[0])&&We>p[0]&&it<p[1];r({pick:Wi($,qr,ie),scrollPx:null}),W(er??(sl?p:Pe(qr,8)))},se=e.tracks.map(($,ie)=>ie),me=($,ie)=>{let We=Ni(c,ie.top,ie.scrollTop);We!==void 0?r({closedTracks:yt(se,i,We)}):$&&$.count>1?W(Pe($.range,.2)):r({pick:$?Wi($.call,$.range,$.lane):null,scrollPx:ie.scrollTop})},Et=c.headings.every($=>$.isClosed),Kr=()=>r({closedTracks:Et?[]:se}),rl=S(()=>y.data?Ri(y.data,c,p,d):[],[y.data,c,p,d]),nl=at($=>{let ie=x&&Oi(x,c,p,$);ie&&Ai($,ie),Pi($,e,c,p,N),ie&&(Fi($,ie),Ii($,ie))},[c,p,N,x]),zr=()=>r({showsPath:!l}),Gr=N?.launch??N?.launched[0];return z({c:Kr,h:zr,l:()=>Gr&&ue(Gr),Escape:()=>r({pick:null})}),n(k,{children:[n("div",{class:"toolbar spaced timeline-tools",children:[n(Di,{context:t,pickedCall:g?.call,onFollow:ue}),n(C,{label:"Zoom in",shortcut:"+",onClick:()=>Re(.5)}),n(C,{label:"Zoom out",shortcut:"-",onClick:()=>Re(2)}),n(C,{label:"Fit the steps",shortcut:"0",onClick:()=>r({range:null})}),n(C,{label:"Fit the selection",icon:"focus",disabled:!e.longest,onClick:()=>ue(e.longest,Pe(e.selection_us,.05))}),n(C,{label:"Collapse tracks",icon:"collapse",shortcut:"c",isPressed:Et,onClick:Kr}),n(C,{label:"Critical path",icon:"path",shortcut:"h",isPressed:l,onClick:zr}),n("span",{class:"hint spacer",children:[R(p[1]-p[0])," in sight"]}),n(Ze,{request:y}),n("a",{class:"button",href:`trace?${new URLSearchParams({recording:s.id})}`,download:!0,"aria-label":"Trace for Perfetto",title:"The file as it was written. Open it at ui.perfetto.dev.",children:[n(K,{name:"download"}),"Perfetto"]})]}),n(I,{notes:e.notes}),l&&n(Vi,{}),n(je,{label:"Timeline. Left and right arrows pan; plus and minus zoom.",boxes:rl,boxHeight:17,fullHeight:c.height,revealTop:a===null&&O?.isShown?O.top:void 0,scrollTop:a??void 0,onScroll:$=>r({scrollPx:$}),isBusy:m!==p||y.isLoading||!(y.data||y.error),onWidth:f,decorate:nl,tooltip:({call:$,name:ie,label:We,range:it,phase:er})=>n(k,{children:[n("b",{children:w($<0?ie:We)}),[R(it[1]-it[0]),er].filter(Boolean).join(" \xB7 ")]}),onPick:me,onOpen:$=>W(Pe($.range,.05)),onDrag:$=>be(-$),onZoom:Re}),n($i,{request:T,onFollow:ue})]})}function Wi(e,t,o){return e<0?{span:t,lane:o}:{call:e}}function np(e){return e===null||e==="first match"?null:"call"in e?e:{start_us:e.span[0],end_us:e.span[1],lane:e.lane}}var Ki={title:"Timeline",Component:Hi,keys:[...So,[["/"],"Search by name or module"],[["n","N"],"Next or previous match"],[["l"],"From a kernel to its launch, or back"],[["c"],"Collapse the tracks"],[["h"],"Highlight the critical path"]]};function ne(e,t,o){return{id:e,figure:zi(e),shows:zi(e),title:t,definition:o}}function zi(e){return e==="share"?"total":e==="utilisation"?"rate":e}var Ir=[ne("forward","Forward","Time inside the module's forward calls, children included."),ne("backward","Backward","Time in the backward nodes that the module and its children created, with the accumulation of their gradients."),ne("recompute","Recompute","Forward calls that checkpointing ran again during backward."),ne("communication","Communication","Collectives started by the module or its children. DDP's gradient buckets are outside the modules, under gradient sync."),ne("total","Total","Forward, backward, recompute and communication together."),ne("self","Self","The part of the total that belongs to none of the module's children. Its ranges and functions divide it further."),ne("share","Share of step","The total as a share of the whole step, coloured by phase."),ne("critical","Critical","How long the row holds the step up, children included: its time on the critical path. Work that overlaps with something slower does not count. The bar is its share of the step."),ne("calls","Calls","Forward calls per step. Recomputation does not count."),ne("parameters","Params","Parameters, children included. Within a module, tied ones count once."),ne("flops","FLOPs","Of matrix products, convolutions and attention, forward and backward."),ne("rate","FLOP/s","FLOPs over the module's whole time: the device's, where it ran on one."),ne("covered","Covered","The share of that time spent in the operators that are counted."),ne("utilisation","Of peak","FLOP/s as a share of the peak that you gave.")],sp=ne("share","Share of range","The total as a share of the selected range, coloured by phase.");function ip(e){let t=e==="communication"?"Comm. self":`${B(e)} self`,o=`The part of ${e} that belongs to none of the module's children.`;return{...ne("self",t,o),shows:$e(e)}}function Gi(e,t,o=null){return Ir.map(s=>s.id==="self"&&o?ip(o):s.id==="share"&&t.range?sp:s).filter(({id:s})=>s==="recompute"||s==="communication"?!!e[s]:s==="flops"?t.flops:s==="rate"||s==="covered"?t.rates:s==="utilisation"?t.rates&&t.peak:s==="share"||s==="total"||s==="critical"||e[s]!==null)}function qi(){let e=V(null),[t,o]=P(0);return _e(()=>{let r=()=>o(e.current.clientWidth),s=new ResizeObserver(r);return r(),s.observe(e.current),()=>s.disconnect()},[]),[e,t]}function Xi({context:e,node:t}){let{clock:o,choices:r,update:s}=e,i=L.filter(a=>t.figures[a]);return n("section",{class:"code-figures","aria-label":B(t.kind),children:[n("p",{class:"hint",children:["The ",t.kind,"'s ",o," time per step in this row, without the modules that it calls."]}),n("dl",{class:"figures",children:[[...i,"total","self"].map(a=>n(k,{children:[n("dt",{children:B(a)}),n("dd",{children:R(t.figures[a])})]},a)),o!=="critical"&&t.figures.critical!==null&&n(k,{children:[n("dt",{children:"Critical"}),n("dd",{children:R(t.figures.critical)})]})]}),wt(t,r)&&n(C,{label:"Select this range",icon:"range",onClick:()=>s(xt(t))})]})}var ap=["parameter_bytes","allocated_bytes","retained_bytes","peak_bytes"];function Yi({context:e,node:t}){let{tree:o,choices:r}=e;if(t.kind==="outside")return null;let s=L.filter(i=>t.work?.[i].flops&&(r.phase===null||r.phase===i));return n("section",{"aria-label":"FLOPs",children:[n("h3",{children:"FLOPs per step"}),!s.length&&n("p",{class:"hint",children:o.has_shapes?t.work?"No matrix product, convolution or attention ran here.":"Unknown: the trace lacks some operators' arguments, or a graph replay hides them.":"Not counted: add record_shapes=True."}),n("dl",{class:"figures",children:s.map(i=>{let a=go(t.work,[i]),l=bo(a);return n(k,{children:[n("dt",{children:B(i)}),n("dd",{children:[n("b",{children:[dr(a.flops),"FLOP"]}),l&&` at ${dr(l.perSecond)}FLOP/s`,l&&r.peakTflops&&`, ${oe(l.perSecond,1e12*r.peakTflops)} of the peak`,l&&n("div",{class:"hint",children:["covers ",oe(l.covered,1)," of its ",l.clock," time"]})]})]},i)})})]})}function ji({context:e}){return n(Io,{context:e,children:({total:t,device:o,peak:r,notes:s})=>n("section",{"aria-label":"Memory",children:[n("h3",{children:["Memory",o&&` on ${w(o)}`]}),n("dl",{class:"figures",children:Gt.map(([i,a,l])=>{let c=t[i];return c===null||!ap.includes(i)?null:n(k,{children:[n("dt",{title:l,children:a}),n("dd",{children:[Fe(c),i==="peak_bytes"&&` (${oe(c,r.allocated_bytes)})`]})]},i)})}),n(I,{notes:s.filter(i=>i.code==="no_memory")})]})})}function Vr(e){return e?`Holds the step up for ${R(e)}.`:"Does not hold the step up."}function Zi({overview:{critical:e,steps:t}}){if(!e)return null;let o=qt(r=>e[r]/t.length);return n("section",{class:"held-up","aria-label":"Critical time",children:[n("strong",{children:Vr(o.reduce((r,{us:s})=>r+s,0))}),n(Oe,{segments:o})]})}function Qi({kind:e,label:t}){return e==="range"?`range:${t}`:e==="function"?t:"all"}function Ji({kind:e},t){let o=`within \u201C${w(t.label)}\u201D`;return e==="range"?`All that runs in this range ${o} gets faster.`:e==="function"?`Every call of this function ${o} gets faster.`:""}function ea({gain_us:e,step:t}){if(!e)return"no gain";let o=Math.abs(e);return`a ${e>0?"gain":"loss"} of ${R(o)} (${oe(o,t.base_us)})`}var lp=["empty_target","earlier_work","waits_for_workers"];function ta({context:e,node:t}){let{phase:o,rangeName:r}=e.choices,[s,i]=P(),a=s?{faster:[`${Qi(t)}=${s}`]}:null,l=M(e,"whatif",a),c=[o&&`in ${o}`,r&&`in the range \u201C${w(r)}\u201D`],u=V(null);return U(()=>{l.data&&u.current.scrollIntoView({block:"nearest"})},[l.data]),n("section",{ref:u,class:"what-if","aria-label":"What if",children:[n("div",{class:"question",children:["If this ",de(t)&&t.kind," were",n(ye,{label:"Speed",options:[["2","2\xD7 faster"],["inf","free"]],isOn:p=>p===s,onChoose:p=>i(p===s?void 0:p)}),c.filter(Boolean).join(", ")]}),n("div",{"aria-live":"polite",children:s&&n(F,{request:l,children:p=>n(cp,{replay:p,scope:Ji(t,e.selected)})})})]})}function cp({replay:e,scope:t}){let{step:o,assumptions:r,notes:s}=e,{verdict:i}=e.new;return n(k,{children:[n("p",{children:["Step ",R(o.base_us)," \u2192 ",n("b",{children:R(o.new_us)}),","," ",n("span",{class:"gain",children:[ea(e),"."]})]}),n(I,{notes:s.filter(a=>lp.includes(a.code))}),i&&n("p",{children:w(i.sentence)}),n("small",{class:"hint",children:[t," ",r]})]})}function oa({context:e,node:t,row:o}){let{recording:r,tree:s,clock:i,choices:a,update:l}=e,c=o&&de(o)?o:void 0,u=Ce(t),p=M(e,"overview",u?{}:null),d=M(e,"detail",u&&r.has_trace?{}:null),m=r.has_trace&&!E&&t.key!==Ue&&n(ta,{context:e,node:c??t},(c??t).key),h=new Set(t.members.map(v=>s.modules[v].extra_repr)),b=h.size===1?[...h][0]:null,_=t.members.length===1?s.modules[t.members[0]]:void 0;return n("aside",{class:"detail","aria-label":"Details",tabIndex:0,children:[n("header",{children:[n("h2",{children:w((c??t).label)}),n("button",{type:"button",class:"button","aria-label":"Hide details",title:"Hide details (i)",onClick:()=>l({hidesDetails:!0}),children:n(K,{name:"close"})})]}),c&&n(k,{children:[n(Xi,{context:e,node:c}),m,n("h2",{class:"owner",children:w(t.label)})]}),t.className&&(b||t.className!==t.label)&&n("code",{children:[w(t.className),b&&`(${b.split(`
`).map(w).join(`
`)})`]}),_?.parameters&&_.trainable_parameters!==null?n("p",{class:"hint",children:["Trainable parameters: ",_.trainable_parameters.toLocaleString("en-US")," of"," ",_.parameters.toLocaleString("en-US")]}):null,a.selected!==t.key&&n("p",{class:"hint",children:["The selected row is a part of ",w(t.path),". These figures and the other views are of all of it."]}),o?.whole&&n("p",{class:"hint",children:"The row shows only what is in no range or function. These figures and the other views include those too."}),n(mo,{context:e,node:t}),u&&n(k,{children:[p.data&&n("div",{class:"answer","aria-busy":p.isLoading,children:n(Zi,{overview:p.data})}),!c&&m,n("h3",{children:[B(i)," time per step",a.rangeName&&", in the range"]}),n(F,{request:p,children:v=>n(zo,{overview:v,clock:i,selected:t})}),r.has_trace?n(F,{request:d,children:v=>n(pp,{data:v,node:t,context:e,overview:p.data})}):n("p",{class:"hint",children:"Operators, kernels, shapes and what-ifs need the trace, which is not here."}),n(Yi,{context:e,node:t}),n(ji,{context:e})]})]})}function pp({data:e,overview:t,node:o,context:r}){let s=({phase:u})=>u&&t?.critical&&o.kind!=="outside"?St(t,"critical",u):null,i=e.notes.filter(u=>u.code==="no_shapes"),a=new Set([...r.tree.notes,...i].map(u=>u.code)),l=e.notes.filter(u=>!a.has(u.code)),c=o.kind!=="outside"&&(e.inputs.length>0||i.length>0);return n(k,{children:[n(I,{notes:l}),c&&n("section",{"aria-label":"Inputs",children:[n("h3",{title:"As the first operator in each forward call received them",children:"Input shapes"}),e.inputs.map(({operator:u,shapes:p,types:d},f)=>n("code",{title:w(d?.join(", ")??""),children:[w(u)," ",Ee(p)]},f)),n(I,{notes:i})]}),e.phases.map(u=>n(up,{detail:u,criticalUs:s(u),steps:e.steps.length,context:r},u.phase))]})}function up({detail:e,criticalUs:t,steps:o,context:r}){let{phase:s,bound:i}=e,a=B(s??"causes"),l=(u,p,d)=>d.length>0&&n("table",{"aria-label":`${a}: ${u}`,children:[n("caption",{children:[n("span",{children:u}),(!E||p==="ops")&&n(Y,{target:{view:p,phase:s},children:"All"})]}),n("tbody",{children:d.map(f=>n("tr",{style:{"--share":f.time_us/d[0].time_us},children:[n("th",{scope:"row",title:w(f.name),children:p==="kernels"&&!E?n(Y,{target:{view:"timeline",name:f.name},children:w(f.short_name)}):w(f.short_name)}),n("td",{class:"hint",children:f.calls!==null&&`\xD7${Ve(f.calls/o)}`}),n("td",{children:n(X,{amount:Q(f.time_us/o)})})]},f.name))})]}),c=e.operators[r.clock];return!c.length&&!e.kernels.length?null:n("section",{class:`causes ${s??"outside"}`,"aria-label":a,children:[n("h3",{children:a}),t!==null&&n("strong",{children:Vr(t)}),i&&n("p",{class:"hint",children:["The device works ",R(i.device_us/o)," for this, and idles"," ",R(i.idle_us/o)," while the host is in it."]}),l(`Operators by self ${r.clock} time`,"ops",c),l("Kernels","kernels",e.kernels)]})}function ra(e,t,o){let r=o.total,s=[];return Le(e,i=>{i.key!==D&&i.kind!=="gathered"&&s.push(mp(i))}),he(s,pe(ce.tree,dp(t,r)),{path:"total",critical_us_per_step:o.critical,[`${t}_us_per_step`]:r,flops_per_step:o.flops,share_percent:100})}function mp(e){return e.whole?{...e,figures:{...e.whole,self:e.figures.self}}:e}function dp(e,t){let o=(i,a)=>({id:i,value:l=>l.figures[a]}),r=({key:i,figures:{total:a}})=>a===null||!t||i===Ue?null:100*a/t,s=({reasons:i})=>[...new Set(L.flatMap(a=>i[a]??[]))].join("; ");return[{id:"kind",value:i=>i.kind},{id:"path",value:i=>i.path},{id:"class",value:i=>i.className},...L.map(i=>o(`${i}_${e}_us_per_step`,i)),o(`${e}_us_per_step`,"total"),o(`${e}_self_us_per_step`,"self"),o("calls_per_step","calls"),o("parameters","parameters"),{id:"share_percent",value:r},{id:"note",value:s},o("flops_per_step","flops"),o("flops_per_second","rate"),o("covered_percent","covered"),...e==="critical"?[]:[o("critical_us_per_step","critical")]]}function na({node:e,clock:t}){let{total:o,critical:r}=e.figures;return n("p",{class:"earlier hint",children:["Not in the step: ",n("b",{children:R(o||r)}),!o&&" of critical time"," per step",t!=="critical"&&o&&r?` (${R(r)} critical)`:"",","," ",n(Y,{target:{view:"tree",row:e.key},children:e.label})]})}function sa({model:e}){return e.trail.length?n("nav",{class:"trail","aria-label":"Focus",children:[void 0,...e.trail].map(t=>n("button",{type:"button",class:"link","aria-current":t===e.trail.at(-1)?"location":void 0,onClick:()=>e.focus(t),children:t?w(t.label):"Everything"},t?.key??""))}):null}var aa=["calls","parameters","flops","rate","covered","utilisation"],la=[...aa,"total","critical"],fp=7.2,hp=18,gp=["covered","flops","calls","parameters","rate","utilisation","share"];function $r(e,t,o){let r=(l,c)=>l.reduce((u,p)=>u+ia(p,c),248)<=t,s=e;for(let l of gp.filter(c=>!o.includes(c)))r(s,!1)||(s=s.filter(c=>c.id!==l));let i=s===e&&r(e,!0),a=s.map(l=>{let c=l.id==="share"||i&&!la.includes(l.id);return`minmax(${ia(l,i)}px, ${c?.35:0}fr)`});return{shown:s,surplus:e.filter(l=>!s.includes(l)),hasBars:i,template:["minmax(220px, 1fr)",...a].join(" ")}}function ia({id:e,title:t},o){let r=aa.includes(e)?68:80,s=o&&!la.includes(e)?124:r;return Math.max(s,Math.round(t.length*fp+hp))}function bp(e){let t=e.split(" > ");return t.length>4?[t[0],"\u2026",...t.slice(-2)].join(" > "):e}function ca({model:e,children:t}){let o=e.selected;if(!o)return n("div",{class:"selection-bar",children:[n("span",{class:"hint spacer",children:"Select a row, or move with the arrow keys."}),t]});let r=!o.node.children.length;return n("div",{class:"selection-bar",children:[n("code",{title:w(o.node.path),children:w(bp(o.node.path))}),t,n(C,{label:"Expand subtree",icon:"expand",shortcut:"*",disabled:r,onClick:()=>e.setSubtreeOpen(o,!0)}),n(C,{label:"Collapse subtree",icon:"collapse",shortcut:"-",disabled:r,onClick:()=>e.setSubtreeOpen(o,!1)}),e.canSelectRange(o.node)?n(C,{label:"Select range",icon:"range",shortcut:"Enter",onClick:()=>e.selectRange(o.node)}):n(C,{label:"Focus",icon:"focus",shortcut:"Enter",disabled:!e.canFocus(o.node),onClick:()=>e.focus(o.node)})]})}function jo(e){return L.map(t=>({label:t,colour:t,us:e[t]??0}))}function Zo(e){let t=[e,...e.children].find(o=>o.key===`${D}gradient sync`)?.figures.total??0;return[{label:"gradient sync",colour:"sync",us:t},{label:t?"rest outside modules":"outside modules",colour:"outside",us:e.figures.total-t}]}function pa({reply:e,clock:t,rangeName:o,modules:r,outside:s}){let{tree:i,environment:a}=e,l=Co(i,t),c=!i.notes.some(f=>f.code==="no_steps"),u=o&&` of the range \u201C${w(o)}\u201D`,p=[`${t} time${u} ${c?"per step":"in all"}`,i.steps.length>1&&`mean of ${le(i.steps.length,"step")}`,t==="device"&&w(a.devices[0]??"")],d=[...jo(r),...Zo(s)];return n("section",{class:"step-summary","aria-label":o?"The range":"The step",children:[n("h1",{children:[n(X,{amount:Q(l)}),n("small",{children:p.filter(Boolean).join(" \xB7 ")})]}),n("div",{children:[n(Ct,{segments:d,wholeUs:l}),n(Oe,{segments:d})]})]})}function ua({model:e,choices:t,update:o,onLeaveSearch:r,hasRates:s,clock:i,csv:a}){return n("div",{class:"toolbar tree-tools",children:[n(J,{label:"Search modules",placeholder:"Path or class",text:t.search,onInput:e.search,onLeave:r,children:n("span",{role:"status",children:e.matches!==null&&le(e.matches,"match","matches")})}),n(C,{label:"Expand all",icon:"expand",shortcut:"e",onClick:()=>e.setAllOpen(!0)}),n(C,{label:"Collapse all",icon:"collapse",shortcut:"c",onClick:()=>e.setAllOpen(!1)}),n("span",{class:"divider"}),n(C,{label:"Fold repeats",icon:"fold",shortcut:"r",isPressed:t.fold,onClick:()=>o({fold:!t.fold})}),n(C,{label:"Group by class",icon:"group",shortcut:"g",isPressed:t.byClass,onClick:e.toggleClasses}),n(C,{label:"Slowest layers",icon:"list",shortcut:"f",isPressed:t.flat,onClick:e.toggleFlat}),n("span",{class:"spacer"}),s&&n("label",{class:"pager hint",title:"The device's peak for your data type, to show utilisation",children:["Peak TFLOP/s",n(Eo,{min:0,step:"any",value:t.peakTflops,onCommit:l=>o({peakTflops:l>0?l:null})})]}),n(ge,{name:i,csv:a}),n(C,{label:"Details",icon:"pane",shortcut:"i",isPressed:!t.hidesDetails,onClick:()=>o({hidesDetails:!t.hidesDetails})})]})}var _p={id:"name",figure:null,title:"Module",definition:"The attribute's name and its class. Click to go back to the model's own order."};function ma({columns:e,sort:t,onSort:o}){let r=t?.ascending?"ascending":"descending";return n("div",{role:"row",class:"row header","aria-rowindex":1,children:[_p,...e].map(({id:s,figure:i,title:a,definition:l})=>n("div",{role:"columnheader",class:`cell ${s}`,"aria-label":a,"aria-sort":t?.by===s?r:void 0,children:[n("button",{type:"button","aria-describedby":`define-${s}`,onClick:()=>o(i),children:[t?.by===s&&n(K,{name:"arrow"}),a]}),n("span",{role:"tooltip",id:`define-${s}`,children:l})]},s))})}var Qe=28;function fa({row:e,index:t,columns:o,scale:r,query:s,model:i}){let{node:a}=e,l=a.children.length>0,c=f=>{f.stopPropagation(),l?f.altKey||f.shiftKey?i.setSubtreeOpen(e,!e.isOpen):i.setOpen(e,!e.isOpen):i.select(e)},u=a.reasons.forward&&a.reasons.forward===a.reasons.backward,p=o.findIndex(f=>f.id==="parameters"),d=u?o.slice(p<0?o.length:p):o;return n("div",{role:"row",id:`row-${t}`,class:`row kind-${a.kind}${u?" never-ran":""}`,style:{top:`${t*Qe}px`,"--depth":e.level-1},"aria-rowindex":t+2,"aria-level":e.level,"aria-posinset":e.position,"aria-setsize":e.siblings,"aria-expanded":l?e.isOpen:void 0,"aria-selected":e===i.selected,onClick:()=>i.select(e),onDblClick:c,children:[n("div",{role:"gridcell",class:"cell name",title:w(a.path),children:[n("span",{class:"twisty",onClick:c,onDblClick:f=>f.stopPropagation(),children:l&&n(K,{name:"chevron"})}),de(a)&&n("span",{class:"kind",children:a.kind==="range"?"range":"fn"}),n("span",{class:a.isListed||a.whole?"label path":"label",children:n("bdi",{children:n(da,{text:a.label,query:s})})}),a.className&&!wp(e)&&n("span",{class:"class-name",children:n(da,{text:a.className,query:s})}),a.whole&&n("span",{class:"rest",title:"What is in no range or function",children:["rest of ",R(a.whole.total)]}),a.isShared&&n("span",{class:"class-name",title:"This module is used in several places. Each has a row.",children:"(shared)"}),a.count!==void 0&&n("span",{class:"count",children:["\xD7",a.count]})]}),u&&n("div",{role:"gridcell",class:"cell reason spanning","aria-colspan":o.length-d.length,style:{gridColumn:`span ${o.length-d.length}`},children:a.reasons.forward}),d.map(f=>u&&f.id!=="parameters"?n("div",{role:"gridcell",class:"cell"},f.id):n(xp,{node:a,column:f,scale:r},f.id))]})}function wp({node:e,parent:t}){let o=e.isListed?e.label.split(".").at(-1):e.label;return t?.node.kind==="class"||o.replace(/[_#]\d+(–\d+|, …)?$/,"")===e.className}function xp({node:e,column:{id:t,figure:o,shows:r},scale:s}){let i=e.figures[r],a=e.reasons[t];if(["flops","rate","covered"].includes(o)&&(t==="flops"?i===0:i===null))return n("div",{role:"gridcell",class:"cell"});if(a||i===null){let c=t==="critical"||!(e.kind==="outside"||uo(e));return n("div",{role:"gridcell",class:`cell reason ${t}`,children:a??(c?"unknown":"")})}return n("div",{role:"gridcell",class:`cell ${t}`,children:n(yp,{node:e,id:t,value:i,scale:s})})}function yp(e){let{node:t,id:o,value:r,scale:s}=e;switch(o){case"calls":return n(k,{children:Ve(r)});case"parameters":return n(X,{amount:yn(r)});case"flops":case"rate":return n(X,{amount:ct(r)});case"covered":return n(k,{children:oe(r,100)});case"utilisation":return n(k,{children:oe(r,s.peakFlopsPerSecond)});case"total":return n(X,{amount:Q(r)});case"critical":return n(k,{children:[n("span",{class:"held",style:{"--share":r/(s.criticalUs||1)}}),n(X,{amount:Q(r)})]});case"share":{let i=t.kind==="outside"?Zo(t):jo(t.figures);return n(k,{children:[n("span",{class:"percentage",children:oe(r,s.stepUs)}),n(Ct,{segments:i,wholeUs:s.stepUs})]})}default:{let i=o==="self"?s.selfUs:s.phaseUs;return n(k,{children:[n(X,{amount:Q(r)}),r>0&&n("span",{class:"fill",style:{"--share":r/i}})]})}}}function da({text:e,query:t}){let o=w(e),r=[t,t.split(".").at(-1)].find(a=>a&&o.toLowerCase().includes(a));if(!r)return n(k,{children:o});let s=o.toLowerCase().lastIndexOf(r),i=s+r.length;return n(k,{children:[o.slice(0,s),n("mark",{children:o.slice(s,i)}),o.slice(i)]})}var ha=12,ga=64;function ba({grid:e,model:t,choices:o,layout:r,wholeTitle:s,whole:i}){let{total:a,critical:l,flops:c}=i,u=r.shown,{rows:p,selectedIndex:d}=t,[f,m]=P({first:0,count:0}),h=S(()=>kp(t.roots,$e(o.phase),a,l,1e12*(o.peakTflops??0)),[t.roots,a,l,o.peakTflops,o.phase]),b=S(()=>p.reduce((T,N)=>Math.max(T,N.level-1),1),[p]),_=()=>{let T=Math.floor(e.current.scrollTop/Qe),N=Math.floor((e.current.clientHeight-ga)/Qe);m(O=>O.first===T&&O.count===N?O:{first:T,count:N})};_e(()=>{let T=new ResizeObserver(_);return T.observe(e.current),document.hasFocus()&&document.activeElement===document.body&&e.current.focus(),()=>T.disconnect()},[]),_e(()=>{d<0&&(e.current.scrollTop=0)},[o.search,o.focus,o.byClass,o.flat]),_e(()=>{let T=e.current;if(d>=0){let N=d*Qe,O=N+Qe+ga-T.clientHeight;T.scrollTop=Math.min(N,Math.max(O,T.scrollTop))}_()},[d,o.selected,o.arrivals]);let v=Math.max(Math.min(f.first,p.length-f.count)-ha,0),y=Math.min(v+f.count+2*ha,p.length),x=Array.from({length:y-v},(T,N)=>v+N);d>=y&&x.push(d),d>=0&&d<v&&x.unshift(d);let g=T=>{if(T.target!==e.current||T.altKey||T.metaKey)return;let N=vp(t,Math.max(f.count-1,1))[T.key];N&&(T.preventDefault(),N())};return n("div",{ref:e,role:"treegrid",class:r.hasBars?"grid":"grid tight","data-phase":o.phase,tabIndex:0,"aria-label":"Modules","aria-rowcount":p.length+2,"aria-activedescendant":d>=0?`row-${d}`:void 0,style:{"--columns":r.template,"--deepest":b,"--row-height":`${Qe}px`},onScroll:_,onKeyDown:g,children:[n(ma,{columns:u,sort:t.sort,onSort:t.sortBy}),n("div",{role:"rowgroup",class:"body",style:{height:`${p.length*Qe}px`},children:x.map(T=>n(fa,{row:p[T],query:o.search.trim().toLowerCase(),index:T,columns:u,scale:h,model:t},p[T].node.key))}),n("div",{role:"row",class:"row footer","aria-rowindex":p.length+2,children:[n("div",{role:"gridcell",class:"cell name",children:s}),u.map(({id:T})=>n("div",{role:"gridcell",class:`cell ${T}`,children:[T==="total"&&n(X,{amount:Q(a)}),T==="critical"&&(l===null?"unknown":n(X,{amount:Q(l)})),T==="flops"&&c!==null&&n(X,{amount:ct(c)}),T==="share"&&n("span",{class:"percentage",children:"100.0%"})]},T))]})]})}function vp(e,t){let{rows:o,selected:r,selectedIndex:s}=e,i=c=>e.select(o[Math.min(Math.max(c,0),o.length-1)]),a={ArrowDown:()=>i(s+1),ArrowUp:()=>i(s-1),PageDown:()=>i(s+t),PageUp:()=>i(s-t),Home:()=>i(0),End:()=>i(1/0)};if(!r)return{...a,ArrowRight:a.Home,ArrowLeft:a.Home};let l=r.node.children.length>0;return{...a,ArrowRight:()=>r.isOpen?a.ArrowDown():l&&e.setOpen(r,!0),ArrowLeft:()=>r.isOpen?e.setOpen(r,!1):e.select(r.parent)," ":()=>l&&e.setOpen(r,!r.isOpen),Enter:()=>{e.canSelectRange(r.node)?e.selectRange(r.node):e.canFocus(r.node)&&e.focus(r.node)}}}function kp(e,t,o,r,s){let i={stepUs:o,criticalUs:r,peakFlopsPerSecond:s,phaseUs:0,selfUs:0};return Le(e,({figures:a})=>{for(let l of L)i.phaseUs=Math.max(i.phaseUs,a[l]??0);i.selfUs=Math.max(i.selfUs,a[t]??0)}),i}var Tp={code:"cannot_fold",message:"Folding needs parameter counts, or a trace with input shapes, to tell which layers are alike. Record with modtime_handler or record_shapes=True, or group by class."};function _a(e){return e.figures.rate!==null||e.children.some(_a)}function wa({context:e,reply:t,model:o}){let{tree:r,rangeOfTree:s,clock:i,selected:a,choices:l,update:c}=e,u=S(()=>!!r.total.flops||r.modules.some(W=>W.forward.flops),[r]),p=S(()=>o.modules.some(_a),[o.modules]),d={flops:u,rates:p,peak:l.peakTflops!==null,range:s!==""},f=S(()=>gs(o.modules,o.outside),[o.modules,o.outside]),m=Gi(f,d,l.phase),[h,b]=qi(),[_,v]=P(!1),y=$r(m,b,o.sort?[o.sort.by]:[]),x=_?$r(m,b,m.map(({id:W})=>W)):y,g=hs(r,i),T=fs(r,i),N=V(null),O=()=>{N.current?.focus(),o.selected||o.select(o.rows[0])};return z({"*":()=>o.selected&&o.setSubtreeOpen(o.selected,!0),"-":()=>o.selected&&o.setSubtreeOpen(o.selected,!1),e:()=>o.setAllOpen(!0),c:()=>o.setAllOpen(!1),g:o.toggleClasses,f:o.toggleFlat,r:()=>c({fold:!l.fold}),i:()=>c({hidesDetails:!l.hidesDetails}),Escape:()=>l.search?o.search(""):o.focus(void 0),Backspace:o.focusOnParent,ArrowDown:O,ArrowUp:O,0:()=>o.sortBy(null),...Object.fromEntries(x.shown.map((W,Re)=>[Re+1,()=>o.sortBy(W.figure)]))}),n(k,{children:[n(pa,{reply:t,clock:i,rangeName:s,modules:o.modelFigures,outside:o.outside}),r.verdict&&n(qo,{context:e,verdict:r.verdict}),n(I,{notes:o.cannotFold?[Tp,...r.notes]:r.notes}),n(ua,{model:o,choices:l,update:c,hasRates:p,onLeaveSearch:()=>N.current?.focus(),csv:()=>ra(T?[...o.roots,T]:o.roots,i,g),clock:i}),n(sa,{model:o}),n("div",{class:"tree-and-detail",children:[n("div",{ref:h,class:"tree",children:[n(ba,{grid:N,model:o,choices:l,layout:x,whole:g,wholeTitle:s?"Whole range":"Whole step"}),T&&n(na,{node:T,clock:i})]}),a&&!l.hidesDetails&&n(oa,{context:e,node:a,row:o.selected?.node})]}),n(ca,{model:o,children:y.surplus.length>0&&n(C,{label:`Also show ${y.surplus.map(({title:W})=>W).join(", ")}`,isPressed:_,onClick:()=>v(!_)})})]})}var xa={title:"Tree",Component:wa,glossary:Ir,keys:[[["\u2191","\u2193"],"Previous or next row"],[["\u2192","\u2190"],"Open or close; first child or parent"],[["Home","End"],"First or last row"],[["*","-"],"Open or close all below the row"],[["e","c"],"Expand or collapse everything"],[["Enter"],"Focus on the subtree, or select the range"],[["Backspace"],"Focus one level up"],[["/"],"Search by path or class"],[["Esc"],"Clear the search, then the focus"],[["1","9"],"Sort by the first to ninth figure"],[["0"],"Keep the model's order"],[["g"],"Group by class"],[["f"],"List the slowest layers"],[["r"],"Fold repeated blocks"],[["i"],"Show or hide the details"],[["x"],"Export CSV"]]};var Cp={tree:xa,overview:bi,ops:ii,kernels:Hs,calls:Ts,memory:ti,flame:$s,timeline:Ki,diff:Os,ranks:Ti},Sp=Object.fromEntries(lo.map(e=>[e,Si(e)])),Ae={...Sp,...Cp};var Rp=[[["[","]"],"Previous or next view"],[["p"],"Next phase"],[["u"],"Clear the selection"],[["d"],"Next clock: device, host or critical"],[["?"],"Show this help"]];function ya({dialog:e,view:t}){return n("dialog",{ref:e,"aria-label":"Help",closedby:"any",children:[n("form",{method:"dialog",children:n("button",{class:"button","aria-label":"Close",children:n(K,{name:"close"})})}),n("section",{children:[n("h2",{children:"Keys"}),n("dl",{children:[...Ae[t].keys,...Rp].map(([o,r])=>n("div",{children:[n("dt",{children:o.map(s=>n("kbd",{children:s},s))}),n("dd",{children:r})]},r))})]}),n("section",{children:[n("h2",{children:"Figures"}),n("p",{children:"Sums are shown as means per step. Device time is the summed duration of kernels, copies and sets. Host time is wall time on the CPU. Critical time is how long something holds the step up. Point at a column's header for its definition."}),n("dl",{children:Ae[t].glossary?.map(({title:o,definition:r})=>n("div",{children:[n("dt",{children:o}),n("dd",{children:r})]},o))})]})]})}function va({context:{choices:e,update:t,selected:o},offeredViews:r,phases:s,row:i,onHelp:a}){let l=Ae[e.view];return n("div",{class:"view-bar",children:[n("nav",{"aria-label":"Views",children:r.map(c=>n("button",{type:"button","aria-current":c===e.view?"page":void 0,onClick:()=>t({view:c}),children:Ae[c].title},c))}),e.view!=="tree"&&n("h1",{class:"unseen",children:l.title}),n("div",{class:"subject",children:[i&&wt(i,e)&&e.view!=="tree"&&n("button",{type:"button",class:"link",title:w(i.label),onClick:()=>t(xt(i)),children:"Only the selected range"}),o&&!l.ignoresSelection&&n("span",{class:"chip",children:[n("span",{children:n("bdi",{children:w(o.path)})}),n("button",{type:"button","aria-label":"Clear the selection",title:`Clear the selection: ${w(o.path)}`,onClick:()=>t({selected:""}),children:n(K,{name:"close"})})]})]}),n("select",{"aria-label":"Phase",hidden:E||l.ignoresPhase,title:"Phase (p)",class:e.phase?"is-set":"",value:e.phase??"",onChange:c=>t({phase:s[c.currentTarget.selectedIndex]}),children:s.map(c=>n("option",{value:c??"",children:c?B(c):"All phases"},c))}),n(C,{label:"Help",icon:"info",shortcut:"?",onClick:a})]})}function ka(e){let{listing:t,recording:o,reply:r,rangeOfTree:s,clocks:i,choices:a,update:l}=e,c=i.current,u=E?[...t.has_diff?["diff"]:[],"tree","overview","ops"]:co,p=E?{...a,phase:null,rangeName:"",view:u.includes(a.view)?a.view:"tree"}:a,{tree:d}=r,f=ws(o,d,c,p,l),m=S(()=>us(f.modules,f.outside,p,p.selected),[f.modules,f.roots,p.selected]),h={listing:t,recording:o,tree:d,rangeOfTree:s,clock:c,selected:m,choices:p,update:l,show:g=>l(Hn(g,p))},b=V(null),_=[null,...L.filter(g=>r.phases.includes(g)||g===p.phase)],v=()=>b.current?.showModal();z({"?":v,"]":({repeat:g})=>g||l({view:Qo(u,p.view,1)}),"[":({repeat:g})=>g||l({view:Qo(u,p.view,-1)}),p:()=>!E&&l({phase:Qo(_,p.phase,1)}),u:()=>l({selected:""}),d:()=>l({clock:Qo(i.offered,c,1)})});let{Component:y,needsTimes:x}=Ae[p.view];return n(gr.Provider,{value:h,children:[n(va,{context:h,offeredViews:u,phases:_,row:f.selected?.node,onHelp:v}),m&&!Ce(m)&&x?n("div",{class:"notice",children:[n("h2",{children:["No times for ",w(m.path)]}),n(mo,{context:h,node:m})]}):n(y,{context:h,reply:r,model:f}),n(ya,{dialog:b,view:p.view})]})}function Qo(e,t,o){return e.at((e.indexOf(t)+o)%e.length)}function Jo(e,t){let{left:o,bottom:r}=e.getBoundingClientRect(),s=parseFloat(getComputedStyle(t).width),i=Math.max(Math.min(o,innerWidth-s-4),0);Object.assign(t.style,{left:`${i}px`,top:`${r+4}px`})}function Ta(e,t){let o=t.trim().toLowerCase(),r=e.filter(i=>i&&i.toLowerCase().includes(o)),s=i=>i.toLowerCase()===o;return[...r.filter(s),...r.filter(i=>!s(i))]}var Ca=100,Sa="Whole step";function Ra({all:e,chosen:t,onChoose:o}){let[r,s]=P(""),i=V(null),a=V(null),l=S(()=>Ta(e,r),[e,r]),c=[...r.trim()?[]:[""],...l.slice(0,Ca)],u=l.length-Ca,p=m=>{a.current.hidePopover(),o(m)},d=m=>{m.newState==="open"?Jo(i.current,a.current):s("")},f=m=>{m.key!=="Enter"||m.isComposing||(m.preventDefault(),r.trim()&&l.length&&p(l[0]))};return n("div",{class:"picker",children:[n("label",{for:"range",children:"Range"}),n("button",{id:"range",ref:i,type:"button",class:t?"select is-set":"select",title:w(t),popovertarget:"range-list",children:w(t)||Sa}),n("div",{id:"range-list",ref:a,popover:"auto",role:"group","aria-label":"Ranges to choose from",onBeforeToggle:d,onKeyDown:m=>Ep(m,a.current),children:[n("div",{class:"search",children:[n(K,{name:"search"}),n("input",{type:"text",autofocus:!0,"aria-label":"Find a range",placeholder:"Find a range",spellcheck:!1,value:r,onInput:m=>s(m.currentTarget.value),onKeyDown:f})]}),n("ul",{children:c.map(m=>n("li",{children:n("button",{type:"button","aria-current":m===t,onClick:()=>p(m),children:w(m)||Sa})},m))}),n("p",{class:"hint","aria-live":"polite",children:[!c.length&&"No range has that in its name.",u>0&&`And ${u.toLocaleString("en")} more. Type to find them.`]})]})]})}function Ep(e,t){if(e.key!=="ArrowDown"&&e.key!=="ArrowUp")return;e.preventDefault();let o=[...t.querySelectorAll("input, button")],r=o.indexOf(e.target);o[e.key==="ArrowDown"?r+1:r-1]?.focus()}function Ea(e,t,o){let r=new Map,s=a=>a===t||o==="worker"&&a.cycle===t.cycle,i=(a,l)=>s(a)!==s(l)?s(a):a.is_unreadable!==l.is_unreadable?l.is_unreadable:a.written_ms>l.written_ms;for(let a of e){if(o!=="run"&&a.run!==t.run||o==="cycle"&&a.worker!==t.worker)continue;let l=r.get(a[o]);(!l||i(a,l))&&r.set(a[o],a)}return[...r.values()]}var Np=[["run","Run"],["worker","Worker"],["cycle","Cycle"]],Pp=new Intl.DateTimeFormat(void 0,{dateStyle:"medium",timeStyle:"short"});function Lp(e,t){return e==="cycle"?`${t.cycle} \xB7 ${Pp.format(t.written_ms)}`:w(t[e])}function Na({all:e,current:t,onChoose:o}){return n(k,{children:Np.map(([r,s])=>{let i=Ea(e,t,r);return n("div",{class:"picker",children:[n("label",{for:r,children:s}),n("select",{id:r,value:t.id,onChange:a=>o(i[a.currentTarget.selectedIndex]),children:i.map(a=>n("option",{value:a.id,children:ut(Lp(r,a),a.is_unreadable)},a.id))})]},r)})})}function Pa({all:e,kinds:t,shown:o,idle:r,onChoose:s}){let[i,a]=P(o);U(()=>a(o),[o]);let l=V(null),c=(y,x=ot(y))=>{a(y),s(x)},u=e.filter((y,x)=>!r.includes(y)&&t[x]!=="incomplete"),p=y=>e.filter((x,g)=>t[g]===y),[d,f]=[p("prefill"),p("decode")],m=d.length>0&&f.length>0,h=!m&&(u.length===e.length||!u.length),b=ot(i).replaceAll("-","\u2013").replaceAll(",",", "),_={All:e.length>1?e:[],Prefill:d,Decode:f},v=Object.entries(_).find(([,y])=>`${y}`==`${i}`)?.[0];return n("div",{class:"picker",children:[n("label",{for:"steps",children:"Steps"}),n("button",{id:"steps",ref:l,type:"button",class:"select",popovertarget:"step-list",children:v?`${v} (${b})`:b}),n("div",{id:"step-list",popover:"auto",role:"group","aria-label":"Steps to include",onBeforeToggle:y=>Jo(l.current,y.currentTarget),children:[n(C,{label:"All steps",onClick:()=>c(e,h?"":void 0)}),m&&n(C,{label:"Prefill",onClick:()=>c(d)}),m&&n(C,{label:"Decode",onClick:()=>c(f,"")}),!h&&!m&&n(C,{label:"All but idle steps",onClick:()=>c(u,"")}),e.map((y,x)=>n("div",{children:[n("label",{children:[n("input",{type:"checkbox",checked:i.includes(y),disabled:i.length===1&&i[0]===y,onChange:()=>c(yt(e,i,y))}),"Step ",y,(t[x]||r.includes(y))&&n("span",{class:"hint",children:t[x]??"idle"})]}),n("button",{type:"button",class:"link","aria-label":`Only step ${y}`,onClick:()=>c([y]),children:"Only"})]},y))]})]})}function La({listing:e,recording:t,choices:o,update:r,listingError:s}){let i=E?"":o.rangeName,{data:a,error:l,isLoading:c,progress:u,retry:p}=ze(async(b,_)=>({id:t.id,rangeName:i,reply:await gt("tree",{recording:t.id,steps:o.steps,range:i},b,_)}),[t.id,t.version,o.steps,i]),d=a?.id===t.id&&!l?a.reply:void 0;U(()=>{d&&!c&&d.version!==t.version&&p()},[e]);let f=d&&An(d.tree.total,Ae[o.view],o.clock),m=b=>r(Ft(b.id)),h=e.recordings.find(b=>b.id===e.default);return n("div",{class:"recording","aria-busy":c,children:[n("div",{class:"top-bar",children:[E?n("span",{children:[n("b",{children:w(t.id)}),d&&n("span",{class:"hint",children:[" \xB7 ",Mp(d.tree)]})]}):n(Na,{all:e.recordings,current:t,onChoose:m}),d&&!E&&n(Pa,{all:d.steps,kinds:d.step_kinds,shown:d.tree.steps,idle:d.tree.idle_steps,onChoose:b=>r({steps:b})}),d&&!E&&(d.ranges.length>0||i)&&n(Ra,{all:d.ranges,chosen:i,onChoose:b=>r({rangeName:b})}),h&&h.written_ms>t.written_ms&&n("button",{type:"button",class:"link",onClick:()=>m(h),children:"Show newest"}),d&&u!==void 0&&n(hr,{fraction:u}),n("span",{class:"spacer"}),f&&n(Fn,{clocks:f,onChoose:b=>r({clock:b})})]}),n("div",{class:"listing-error warning",role:"status",children:s&&s.message!==l?.message&&w(s.message)}),d&&f?n(nt.Provider,{value:c,children:n(ka,{rangeOfTree:a.rangeName,listing:e,recording:t,reply:d,clocks:f,choices:o,update:r},t.id)}):l?n(rt,{title:`This ${i?"range":"recording"} cannot be shown`,message:l.message,children:[n(dt,{onClick:p}),i&&n(C,{label:"Show the whole step",onClick:()=>r({rangeName:""})}),o.steps&&n(C,{label:"Show all steps",onClick:()=>r({steps:""})})]}):n(mt,{progress:u})]})}function Mp({steps:e,notes:t}){return t.some(o=>o.code==="no_steps")?"the whole trace":io(e)}var Br="p.modtime.";function Wr(e){let t=new URLSearchParams(e.replace(/^#/,"")),o=u=>t.get(Br+u)??"",r=(u,p)=>u.find(d=>d===o(p)),s=u=>At.filter(p=>o(u).split(",").includes(p)),i=u=>/^\d{1,13}(\.\d+)?$/.test(o(u))?Number(o(u)):null,a=r(It,"sort"),l=r(co,"view")??"tree",c=Fp(o("range"));return{recording:o("recording"),steps:o("steps"),rangeName:o("inRange"),clock:r(ao,"clock")??null,sort:a?{by:a,ascending:o("order")==="ascending"}:null,search:o("search"),focus:o("focus"),byClass:o("group")==="class",flat:o("flat")==="1",fold:o("fold")==="1",expansion:Ur(o("open")),searchExpansion:Ur(o("searchOpen")),classExpansion:Ur(o("classOpen")),selected:o("selected"),phase:r(L,"phase")??null,isPhaseOfLink:o("linkPhase")==="1",arrivals:0,view:l,hidesDetails:o("details")==="0",groupBy:r(kn,"groupBy")??"name",kinds:s("kinds"),callKinds:s("callKinds"),filter:o("filter"),tableSort:o("tableSort"),openRow:o("row"),offset:Math.floor(i("offset")??0),range:l==="memory"?null:c,curveRange:l==="memory"?c:null,pick:Ap(o("pick")),scrollPx:i("scroll"),closedTracks:o("closed").match(/\d+/g)?.map(Number)??[],zoomedFrame:i("zoom")??0,pickedFrame:i("frame"),showsPath:o("path")==="1",base:o("base"),device:o("device"),memoryTable:r(Tn,"memory")??"modules",moment:i("moment"),peakTflops:i("peak")||null}}function Ma(e,t){let o={recording:t.recording,steps:t.steps,inRange:t.rangeName,clock:t.clock,sort:t.sort?.by,order:t.sort?.ascending&&"ascending",search:t.search,focus:t.focus,group:t.byClass&&"class",flat:t.flat&&"1",fold:t.fold&&"1",open:Dr(t.expansion),searchOpen:Dr(t.searchExpansion),classOpen:Dr(t.classExpansion),selected:t.selected,phase:t.phase,linkPhase:t.isPhaseOfLink&&"1",view:t.view!=="tree"&&t.view,details:t.hidesDetails&&"0",groupBy:t.groupBy!=="name"&&t.groupBy,kinds:t.kinds.join(),callKinds:t.callKinds.join(),filter:t.filter,tableSort:t.tableSort,row:t.openRow,offset:t.offset>0&&String(t.offset),range:Oa(t.view==="memory"?t.curveRange:t.range),pick:t.pick&&Op(t.pick),scroll:t.scrollPx?.toFixed(0),closed:t.closedTracks.join(),zoom:t.zoomedFrame>0&&String(t.zoomedFrame),frame:t.pickedFrame?.toString(),path:t.showsPath&&"1",base:t.base,device:t.device,memory:t.memoryTable!=="modules"&&t.memoryTable,moment:t.moment?.toFixed(3),peak:t.peakTflops?.toString()},r=(e.slice(1)||"modtime").split("&").filter(i=>!i.startsWith(Br)),s=Object.entries(o).flatMap(([i,a])=>a?[new URLSearchParams({[Br+i]:a}).toString().replaceAll("+","%20")]:[]);return`#${[...r,...s].join("&")}`}function Dr({rows:e,subtrees:t}){let o=(r,s,i)=>[...r].map(([a,l])=>`${l?s:i}:${a.replace(/[%,]/g,encodeURIComponent)}`);return[...o(t,"O","C"),...o(e,"o","c")].join(",")}function Ur(e){let[t,o]=[new Map,new Map];for(let r of e.split(",")){let s=r.slice(0,2),i=r.slice(2).replace(/%25|%2C/g,decodeURIComponent);(s==="o:"||s==="c:")&&t.set(i,s==="o:"),(s==="O:"||s==="C:")&&o.set(i,s==="O:")}return{rows:t,subtrees:o}}function Op(e){return e==="first match"?"first":"call"in e?String(e.call):[Oa(e.span),...e.lane===void 0?[]:[e.lane]].join()}function Ap(e){if(e==="first")return"first match";if(/^\d{1,13}$/.test(e))return{call:Number(e)};let[,t,o,r]=/^(\d{1,13}\.\d+),(\d{1,13}\.\d+)(?:,(\d{1,9}))?$/.exec(e)??[];return t?{span:[Number(t),Number(o)],...r&&{lane:Number(r)}}:null}function Oa(e){return e?.map(t=>t.toFixed(3)).join()}function Fp(e){let[t=NaN,o=NaN]=e.split(",").map(Number);return Math.abs(t)<1e14&&o<1e14&&t<o?[t,o]:null}var Ip=300,Aa=-1/0;function Fa(){let[e,t]=P(()=>Wr(Se.location.hash)),o=V(e),r=i=>t(o.current=i);U(()=>{let i=({newURL:a})=>_t()&&r(Wr(new URL(a).hash));return Se.addEventListener("hashchange",i),()=>Se.removeEventListener("hashchange",i)},[]),U(()=>{let a=setTimeout(()=>Hr("replaceState",o.current),Aa+Ip-performance.now());return()=>clearTimeout(a)},[e]);let s=at(i=>{let[a,l]=[o.current,Rn(o.current,i)];En(a,l)&&(Hr("replaceState",a),Hr("pushState",l)),r(l)},[]);return[e,s]}function Hr(e,t){let{history:o,location:r}=Se;if(!_t()||r.protocol==="about:")return;let s=new URL(Ma(r.hash,t),r.href);s.href!==r.href&&(o[e](o.state,"",s),Aa=performance.now())}function Ia(e){let t=e.length<3?0:Math.min(...e.slice(-3));return Math.min(Math.max(50*t,5e3),12e4)}function Va(){let[e,t]=$p(),{data:o,error:r,isLoading:s}=ze(Mn,[e]),i=V(0),a=V([]);return U(()=>{if(E)return;if(s){i.current=performance.now();return}let l=performance.now()-i.current;a.current=[...a.current,l].slice(-3);let u=setInterval(()=>{!document.hidden&&_t()&&t()},Ia(a.current));return()=>clearInterval(u)},[s]),{listing:o,error:r,reload:t}}function $p(){let[e,t]=P(0),o=at(()=>t(r=>r+1),[]);return U(()=>{Object.assign(window.frameElement??{},{reload:o})},[]),[e,o]}function $a(){let[e,t]=Fa(),{listing:o,error:r,reload:s}=Va();U(()=>{o?.has_diff&&!e.recording&&t({view:"diff"})},[o]);let i=r??Dp(o);if(!o?.recordings.length)return i?n(rt,{title:"The recordings cannot be listed",message:i.message,children:n(dt,{onClick:s})}):o?n(Nn,{listing:o}):n(mt,{});let a=!E&&e.recording||o.default,l=o.recordings.find(({id:c})=>c===a);return l?n(La,{listing:o,recording:l,choices:e,update:c=>{t({recording:l.id}),t(c)},listingError:i}):n(rt,{title:"This recording is not in the log directory",message:e.recording,children:[n(C,{label:"Show newest",onClick:()=>t(Ft(""))}),n("select",{"aria-label":"Another recording",onChange:c=>t(Ft(c.currentTarget.value)),children:[n("option",{value:"",children:"Choose another\u2026"}),o.recordings.map(({id:c,is_unreadable:u})=>n("option",{value:c,children:ut(w(c),u)},c))]})]})}function Dp(e){return e?.problems.length?new Error(e.problems.join(" ")):void 0}var Da=`.canvas {
  position: relative;
  flex: 1;
  min-height: 120px;
  border-top: 1px solid var(--line);
}
.canvas > [role="application"] {
  position: absolute;
  inset: 0;
  overflow: hidden auto;
}
/* A canvas is busy for as long as it is dragged, so it must not fade. */
.canvas[aria-busy="true"]::after {
  content: "";
  position: absolute;
  inset: -2px 0 auto;
  height: 3px;
  background: repeating-linear-gradient(to right, var(--accent) 0 24px, transparent 0 40px);
  animation: appear 0s 250ms backwards;
  pointer-events: none;
}
.canvas canvas {
  position: sticky;
  top: 0;
  display: block;
  touch-action: pan-y;
}
.hover {
  position: absolute;
  max-width: 45%;
  padding: 6px 10px;
  border-radius: 6px;
  background: var(--text);
  color: var(--background);
  font-size: 12px;
  overflow-wrap: anywhere;
  pointer-events: none;
}
.hover b {
  display: block;
}
/* Its height is fixed, so that picking a box does not move the others. */
.picked {
  align-content: center;
  height: 76px;
  overflow: auto;
}
.picked code {
  flex-basis: 100%;
  max-height: 36px;
  overflow: auto;
  line-height: 18px;
  overflow-wrap: anywhere;
}
.picked .button {
  height: 26px;
  border: 1px solid var(--border);
}

.step-bars {
  display: grid;
  gap: 6px;
}
.step-bars b {
  color: var(--text);
}
.bars {
  display: flex;
  gap: min(4px, 0.2%);
  height: var(--bars-height, 130px);
}
.bars button {
  opacity: 1;
  display: flex;
  flex: 1;
  align-items: end;
  min-width: 0;
}
.bars button:enabled:hover {
  background: var(--hover);
}
.bars .outlier {
  box-shadow: 0 3px var(--danger);
  color: var(--danger);
}
.stack {
  display: flex;
  flex-direction: column-reverse;
  width: 100%;
  height: max(var(--share) * 100%, 1px);
  overflow: hidden;
  border-radius: 2px;
}
.stack > span {
  background: var(--colour);
}
.bars.rows {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: 0 10px;
  height: auto;
}
.rows button {
  display: grid;
  grid-column: span 3;
  grid-template-columns: subgrid;
  align-items: center;
  height: 24px;
  box-shadow: none;
  text-align: left;
  white-space: nowrap;
}
.rows .outlier {
  box-shadow: none;
}
.rows .stack {
  flex-direction: row;
  width: calc(var(--share) * 100%);
  height: 14px;
}
.rows .quantity {
  text-align: right;
}
.step-bars .legend {
  margin: 0;
}
`;var Ua=`:root {
  color-scheme: light;
  --background: #ffffff;
  --surface: #f6f7f9;
  --hover: #f0f2f5;
  --selected: #e4eefb;
  --line: #e2e5ea;
  --border: #c9ced6;
  --text: #1c2128;
  --muted: #555e6b;
  --accent: #1760b8;
  --danger: #b3261e;
  --success: #106b4f;
  --hot: #e5484d;
  --mark: #ffe58a;
  --forward: #3d86dd;
  --backward: #ef8427;
  --recompute: #9a6fdc;
  --communication: #21a583;
  --sync: #b5476f;
  --outside: #a3abb7;
  --data: #e2b52c;
  --optimizer: #d9679b;
  --compute: #4b5f7d;
  --copy: var(--recompute);
  --host: #d4573b;
  --gap: #45b8d9;
  --unexplained: #9c9420;
  --shadow: 0 6px 24px rgb(0 0 0 / 16%);
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
:root.dark {
  color-scheme: dark;
  --background: #303030;
  --surface: #383838;
  --hover: #3c3c3c;
  --selected: #31435a;
  --line: #454545;
  --border: #5e5e5e;
  --text: #f0f0f0;
  --muted: #c0c3c8;
  --accent: #94c2ff;
  --danger: #ffb4ab;
  --success: #7fdcbc;
  --hot: #e5484d;
  --mark: #6e5a12;
  --forward: #5a9cea;
  --backward: #f29444;
  --recompute: #b08ce8;
  --communication: #3bbd9b;
  --sync: #dc7799;
  --outside: #858b94;
  --data: #e0bb4a;
  --optimizer: #e482ae;
  --compute: #a9bcd9;
  --host: #ee7a5f;
  --gap: #2aa3c7;
  --unexplained: #c4bc4a;
  --shadow: 0 6px 24px rgb(0 0 0 / 50%);
}
* {
  box-sizing: border-box;
}
html,
body,
main {
  height: 100%;
  margin: 0;
}
body {
  background: var(--background);
  color: var(--text);
  font:
    13px/1.4 Roboto,
    system-ui,
    sans-serif;
  font-variant-numeric: tabular-nums;
}
h1,
h2,
h3,
p,
ul,
dl,
dd {
  margin: 0;
  padding: 0;
}
b,
strong {
  font-weight: 500;
}
ul {
  list-style: none;
}
button,
input,
select {
  color: inherit;
  font: inherit;
}
button {
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
}
button:disabled {
  cursor: default;
  opacity: 0.45;
}
code,
pre,
kbd {
  font: 12px/1.6 var(--mono);
}
kbd {
  min-width: 20px;
  padding: 0 5px;
  border: 1px solid var(--border);
  border-radius: 4px;
  color: var(--muted);
  font-size: 11px;
  text-align: center;
}
mark {
  border-radius: 2px;
  background: var(--mark);
  color: var(--text);
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.icon {
  flex: none;
  width: 16px;
  height: 16px;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.4;
}
.unseen {
  position: absolute;
  clip-path: inset(50%);
}
.tooltips-closed [role="tooltip"] {
  visibility: hidden !important;
  transition: none !important;
}
.spacer {
  flex: 1;
}
.unit,
.zero {
  color: var(--muted);
}
.forward {
  --colour: var(--forward);
}
.backward {
  --colour: var(--backward);
}
.recompute {
  --colour: var(--recompute);
}
.communication {
  --colour: var(--communication);
}
.sync {
  --colour: var(--sync);
}
.data {
  --colour: var(--data);
}
.optimizer {
  --colour: var(--optimizer);
}
.compute {
  --colour: var(--compute);
}
.copy {
  --colour: var(--copy);
}
.host {
  --colour: var(--host);
}
.gap {
  --colour: var(--gap);
}
.unexplained {
  --colour: var(--unexplained);
}
.before_recording {
  --colour: var(--border);
}
.idle {
  --colour: var(--line);
}
.outside,
.other,
.self {
  --colour: var(--outside);
}
.phase-bar {
  display: flex;
  height: 8px;
  overflow: hidden;
  border-radius: 2px;
}
.phase-bar > span {
  background: var(--colour);
}
`;var Ba=`.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 6px;
  height: 30px;
  padding: 0 10px;
  border-radius: 6px;
  white-space: nowrap;
}
.button .icon {
  color: var(--muted);
}
a.button {
  color: inherit;
  text-decoration: none;
}
.button:hover:not(:disabled) {
  background: var(--hover);
}
.button[aria-pressed="true"]:enabled,
.button[aria-pressed="true"] .icon,
.switch [aria-pressed="true"] {
  background: var(--selected);
  color: var(--accent);
}
.link {
  color: var(--accent);
  text-align: left;
}
.link:hover {
  text-decoration: underline;
}

.picker {
  display: flex;
  align-items: center;
  gap: 8px;
}
.picker > label {
  color: var(--muted);
}
select,
.select {
  min-width: 64px;
  max-width: 260px;
  height: 30px;
  padding: 0 26px 0 10px;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 6px;
  appearance: none;
  background: var(--background) no-repeat right 6px center / 16px;
  background-image: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M5 6.5l3 3 3-3' fill='none' stroke='%23888f99' stroke-width='1.5'/%3E%3C/svg%3E");
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
  cursor: pointer;
}

.switch {
  display: flex;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 6px;
  background: var(--background);
}
.switch button {
  height: 28px;
  padding: 0 14px;
  font-weight: 500;
}

.search {
  display: flex;
  align-items: center;
  gap: 6px;
  width: 280px;
  height: 30px;
  margin-right: 8px;
  padding: 0 6px 0 8px;
  border: 1px solid var(--border);
  border-radius: 6px;
  color: var(--muted);
  white-space: nowrap;
}
.search:focus-within {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.search input {
  flex: 1;
  min-width: 0;
  border: 0;
  outline: 0;
  background: none;
  color: var(--text);
}
.search ::placeholder {
  color: var(--muted);
}

progress {
  width: 160px;
  height: 6px;
  overflow: hidden;
  border: 0;
  border-radius: 3px;
  appearance: none;
  background: var(--line);
}
.loading progress {
  width: 320px;
}
progress::-webkit-progress-bar {
  background: none;
}
progress::-webkit-progress-value {
  background: var(--forward);
  transition: width 400ms linear;
}
progress::-moz-progress-bar {
  background: var(--forward);
}
[aria-expanded="true"] .icon-chevron {
  rotate: 90deg;
}
[aria-sort="ascending"] .icon {
  rotate: 180deg;
}
.pager {
  display: flex;
  align-items: center;
  gap: 6px;
}
.pager input {
  width: 64px;
  height: 30px;
  padding: 0 6px;
  border: 1px solid var(--border);
  border-radius: 6px;
  background: none;
}
`;var Wa=`.top-bar,
.toolbar,
.trail,
.notes,
.selection-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  padding: 8px 20px;
}
.warning {
  color: var(--danger);
}
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 22px;
  margin-top: 9px;
  color: var(--muted);
}
.swatch::before {
  content: "";
  display: inline-block;
  width: 9px;
  height: 9px;
  margin-right: 7px;
  border-radius: 2px;
  background: var(--colour);
}
.legend .quantity {
  margin-left: 2px;
  color: var(--text);
  font-weight: 500;
}

.verdict {
  overflow-wrap: anywhere;
}
.verdict > span {
  margin-right: 6px;
  font-size: 14px;
}
.verdict small {
  display: inline-block;
  font-size: 12px;
}

.notes {
  gap: 2px 24px;
  padding-block: 3px 0;
  color: var(--muted);
}
.notes li {
  display: flex;
  gap: 6px;
  overflow-wrap: anywhere;
}
.notes .icon {
  margin-top: 1px;
}
.toolbar {
  gap: 4px 2px;
  padding-block: 10px;
}
.hint {
  color: var(--muted);
}

.notice {
  display: grid;
  gap: 14px;
  width: min(680px, 100%);
  margin: 0 auto;
  padding: 14vh 20px 0;
  font-size: 14px;
}
.notice :is(h1, h2, .title) {
  font-size: 22px;
  font-weight: 500;
}
.notice pre,
.notice .cause {
  margin: 0;
  padding: 14px 16px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--surface);
  font: 13px/1.7 var(--mono);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.notice h2,
.fused {
  overflow-wrap: anywhere;
}
.fused li {
  padding-top: 6px;
}
.notice .notes {
  padding: 0;
}
.notice .button {
  margin-right: 8px;
  border: 1px solid var(--border);
}
/* A quick answer should not flash a message first. */
.loading {
  color: var(--muted);
  justify-items: center;
  animation: appear 0s 250ms backwards;
}
.loading .title {
  font: inherit;
}
@keyframes appear {
  from {
    visibility: hidden;
  }
}
.answer {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
/* A quick answer should not make the old one flicker first. */
.answer[aria-busy="true"],
.recording[aria-busy="true"] > :not(.top-bar, .view-bar, .notice, dialog) {
  opacity: 0.5;
  transition: opacity 0s 250ms;
}
/* What is around it has faded already. */
.answer[aria-busy="true"] .answer,
.recording[aria-busy="true"] > * .answer {
  opacity: 1;
}
.toolbar.spaced {
  gap: 6px 10px;
}
.toolbar.spaced .search {
  width: 190px;
  margin: 0;
}
.toolbar.spaced .switch button {
  padding: 0 9px;
  font-weight: 400;
}
.answer > .notes {
  padding-block: 0 8px;
}
.figures {
  display: grid;
  grid-template-columns: 74px 1fr;
  gap: 2px 8px;
}
.figures dt {
  color: var(--muted);
}
.headline {
  display: grid;
  flex: none;
  gap: 6px;
  padding: 4px 20px 8px;
  overflow-wrap: anywhere;
}
`;var Ha=`.empty {
  flex: 1;
  padding: 40px 20px;
  border-top: 1px solid var(--line);
  color: var(--muted);
  text-align: center;
}
.table {
  flex: 1;
  min-height: 100px;
  overflow: auto;
  border-top: 1px solid var(--line);
  container-type: inline-size;
  scroll-padding-top: 34px;
}
.table table {
  width: 100%;
  border-spacing: 0;
}
.table :is(th, td) {
  height: 28px;
  padding: 0 8px;
  background: var(--background);
  font-weight: 400;
  text-align: right;
  white-space: nowrap;
}
.table tr > :last-child {
  padding-right: 20px;
}
.table .text {
  text-align: left;
}
.table thead th {
  position: sticky;
  top: 0;
  z-index: 2;
  height: 32px;
  border-bottom: 1px solid var(--border);
  color: var(--muted);
  font-weight: 500;
}
.table thead th:first-child {
  left: 0;
  z-index: 3;
  width: 30%;
  min-width: 190px;
  padding-left: 36px;
}
.table thead [aria-sort],
.table thead button:hover {
  color: var(--text);
}
.table thead .icon {
  position: absolute;
  top: 8px;
  width: 11px;
}
.table tbody th {
  position: sticky;
  left: 0;
  z-index: 1;
  max-width: 0;
  padding-left: calc(16px + var(--depth) * 14px);
}
.table tbody th button {
  display: flex;
  align-items: center;
  gap: 4px;
  max-width: 100%;
}
.table tbody th button:not(:has(.icon)) {
  padding-left: 20px;
}
.table tbody th .icon {
  color: var(--muted);
}
.table tbody th span,
.clipped {
  overflow: hidden;
  text-overflow: ellipsis;
}
.clipped {
  display: block;
}
/* Figures get all the room that they need, and the text columns share the rest. */
.table td:has(> .clipped) {
  width: 12%;
  min-width: 96px;
  max-width: 0;
}
.table td:has(> .clipped.path) {
  width: 20%;
  min-width: 120px;
}
.clipped.path {
  direction: rtl;
}
.table .entry {
  cursor: pointer;
}
.table .entry:hover > * {
  background: var(--hover);
}
.table .entry:has([aria-expanded="true"]) > * {
  background: var(--selected);
}
.table .unit {
  display: inline-block;
  width: 17px;
  font-size: 12px;
  text-align: left;
}
.table .size .unit {
  width: 23px;
}
.meter {
  display: inline-block;
  width: 54px;
  padding: 1px 4px;
  border-radius: 3px;
  background: linear-gradient(to left, var(--selected) calc(var(--share) * 100%), transparent 0);
}
.table .opened > td {
  padding: 0;
  background: var(--surface);
  text-align: left;
  white-space: normal;
}
.opened > td > div {
  position: sticky;
  left: 0;
  display: grid;
  justify-items: start;
  gap: 6px;
  width: 100cqw;
  padding: 10px 20px 12px 36px;
  overflow-wrap: anywhere;
}
.links {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 36px;
}
.opened code:empty {
  display: none;
}
.more {
  position: sticky;
  left: 0;
  padding: 10px 36px;
}
.totals,
.picked {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px 24px;
  min-height: 39px;
  padding: 4px 20px;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.totals {
  color: var(--muted);
}
.totals b {
  color: var(--text);
}
`;var Ka=`.memory-chart {
  display: flex;
  flex: none;
  flex-direction: column;
  height: clamp(170px, 32vh, 340px);
}
.memory-chart .legend {
  margin: 2px 20px 8px;
}
`;var za=`.detail .notes {
  padding: 4px 0 0;
}
.detail {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 6px;
  width: clamp(280px, 25%, 440px);
  padding: 2px 16px 16px;
  overflow: auto;
  border: solid var(--line);
  border-width: 1px 0 0 1px;
  overflow-wrap: anywhere;
}
.detail > *,
.detail .answer {
  flex: none;
}
.detail header {
  display: flex;
  align-items: center;
  margin-right: -10px;
}
.detail h2 {
  flex: 1;
  font-size: 15px;
  font-weight: 500;
}
.detail h2.owner {
  flex: none;
  margin-top: 8px;
  padding-top: 10px;
  border-top: 1px solid var(--line);
}
.code-figures {
  display: grid;
  justify-items: start;
  gap: 6px;
}
.code-figures .button {
  border: 1px solid var(--border);
}
.detail h3 {
  margin-top: 12px;
  font-size: 13px;
  font-weight: 500;
}
.detail code {
  display: block;
  color: var(--muted);
  font-size: 11px;
  white-space: pre-wrap;
}
.detail .bars {
  --bars-height: 56px;
}
.detail .legend {
  gap: 2px 14px;
}
.held-up .legend {
  margin-top: 2px;
}
.what-if .question {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 8px;
}
.what-if .switch button {
  height: 24px;
  padding: 0 10px;
}
.what-if .switch button + button {
  border-left: 1px solid var(--border);
}
.what-if .answer {
  gap: 4px;
  margin-top: 8px;
  padding: 8px 10px;
  border-radius: 6px;
  background: var(--surface);
}
.what-if .gain {
  display: inline-block;
}
.what-if .notes {
  padding: 0;
}
.what-if :is(small, .notes) {
  font-size: 12px;
}
.causes {
  display: grid;
  gap: 4px;
}
.causes h3 {
  margin-top: 16px;
  padding-bottom: 3px;
  border-bottom: 2px solid var(--colour);
}
.causes table {
  width: 100%;
  border-spacing: 0 1px;
  font-size: 12px;
}
.causes caption {
  padding: 2px 0;
  color: var(--muted);
  text-align: left;
}
.causes caption .link {
  float: right;
}
.causes th {
  width: 100%;
  max-width: 0;
  padding: 1px 4px;
  overflow: hidden;
  background: linear-gradient(
    to right,
    color-mix(in srgb, var(--colour) 22%, transparent) calc(var(--share) * 100%),
    transparent 0
  );
  font-weight: 400;
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.causes td {
  padding-left: 8px;
  text-align: right;
  white-space: nowrap;
}
.causes td:last-child {
  min-width: 58px;
}
.detail .notice {
  padding: 20px 0;
  font-size: 13px;
}
.detail .notice .title {
  font-size: 13px;
}
.detail .loading progress {
  width: 100%;
}
.causes th .link {
  display: block;
  max-width: 100%;
  overflow: hidden;
  text-overflow: ellipsis;
}
`;var Ga=`.slower {
  color: var(--danger);
}
.faster {
  color: var(--success);
}
select.wide {
  max-width: min(560px, 70vw);
}
.answer > .headline:first-child {
  padding-top: 8px;
}
.measures {
  display: flex;
  flex-wrap: wrap;
  gap: 0 40px;
  font-size: 18px;
}
.measures .hint:not([title]) {
  font-size: 13px;
}
.headline ol {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 2px 16px;
  margin: 0;
  padding: 0;
}
.headline li {
  display: grid;
  grid-column: span 2;
  grid-template-columns: subgrid;
}
`;var qa=`.finding .button {
  height: 26px;
  border: 1px solid var(--border);
}
.finding {
  display: grid;
  gap: 6px;
  margin-bottom: 12px;
  padding: 12px 16px;
  border: 1px solid var(--line);
  border-left: 3px solid var(--data);
  border-radius: 6px;
  overflow-wrap: anywhere;
}
.finding :is(header, footer) {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 12px;
}
.finding h3 {
  flex: 1 1 auto;
  font-size: 14px;
  font-weight: 500;
}
.finding .overlap {
  font-size: 12px;
}
`;var Xa=`.launches {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 36px;
}
.launches > div {
  max-height: 240px;
  overflow: auto;
}
`;var Ya=`.overview {
  flex: 1;
  overflow: auto;
}
.overview > .verdict {
  padding: 14px 20px 0;
}
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(440px, 100%), 1fr));
  align-items: start;
  gap: 28px 48px;
  max-width: 1500px;
  padding: 18px 20px;
}
.columns > div {
  display: grid;
  gap: 28px;
}
.columns section {
  display: grid;
  gap: 8px;
}
.columns h2 {
  font-size: 15px;
  font-weight: 500;
}
.columns .phase-bar {
  height: 14px;
}
.columns .legend {
  margin: 0;
}
.columns .notes {
  padding: 4px 0 0;
}
.columns .notice {
  padding: 20px 0;
  font-size: 13px;
}
.columns .notice .title {
  font-size: 13px;
}
`;var ja=`.headline .button {
  height: 26px;
  margin-left: 8px;
  border: 1px solid var(--border);
  color: var(--text);
}

.ranks {
  padding: 12px 0 24px;
  overflow: auto;
}
.ranks h2 {
  font-size: 15px;
  font-weight: 500;
}
.ranks > h2,
.ranks > section:not(.headline) > h2 {
  padding: 18px 20px 6px;
}
.ranks h2 .hint {
  margin-left: 8px;
  font-size: 13px;
  font-weight: 400;
}
.ranks .table {
  min-height: 0;
  max-height: 320px;
}
.ranks .table thead th:first-child {
  width: auto;
}
.heat-map {
  display: grid;
  grid-template-columns: fit-content(28%) 1fr;
  gap: 12px;
  padding: 0 20px;
}
.heat-map ol {
  min-width: 0;
  margin: 0;
  padding: var(--ruler) 0 0;
  list-style: none;
}
.heat-map li {
  display: flex;
  justify-content: flex-end;
  height: var(--row);
  overflow: hidden;
  white-space: nowrap;
}
.heat-map .canvas {
  min-height: 0;
  border: 0;
}
.heat-map .hover {
  z-index: 4;
}
`;var Za=`.path-legend {
  margin: 0;
  padding: 0 20px 8px;
}
.toolbar.spaced.timeline-tools {
  column-gap: 2px;
}
.timeline-tools .button {
  padding: 0 6px;
}
.toolbar.spaced.timeline-tools .search {
  width: 176px;
}
.timeline-tools > .hint,
.matches > span {
  padding: 0 8px;
  white-space: nowrap;
}
.matches {
  display: flex;
  align-items: center;
}
`;var Qa=`.grid {
  /* A deep tree indents less, to leave room for its names. */
  --indent: clamp(4px, 10cqw / var(--deepest), 16px);
  display: grid;
  flex: 1;
  grid-template-columns: minmax(min-content, 1fr);
  grid-template-rows: 32px max-content 32px;
  min-height: 120px;
  overflow: auto;
  overflow-anchor: none;
  border-top: 1px solid var(--line);
}
.grid[aria-activedescendant]:focus-visible {
  outline: 0;
}
.body {
  position: relative;
}
.row {
  display: grid;
  grid-template-columns: var(--columns);
  padding-right: 12px;
  background: var(--background);
}
/* Names stay in sight when a narrow window scrolls sideways. */
.row .cell.name {
  position: sticky;
  left: 0;
  z-index: 1;
  border-left: 12px solid transparent;
  background: inherit;
}
.body .row {
  position: absolute;
  inset-inline: 0;
  height: var(--row-height);
  cursor: default;
  user-select: none;
}
.body .row:hover {
  background: var(--hover);
}
.body .row[aria-selected="true"] {
  background: var(--selected);
}
.grid:focus .row[aria-selected="true"] .name {
  border-image: linear-gradient(to right, var(--accent) 3px, transparent 0) 0 0 0 12 / 0 0 0 12px;
}
.row.kind-outside[aria-level="1"]:not([aria-posinset="1"]) {
  border-top: 1px solid var(--line);
}
.header,
.footer {
  position: sticky;
  z-index: 2;
  font-weight: 500;
}
.header {
  top: 0;
  z-index: 3;
  border-bottom: 1px solid var(--border);
  color: var(--muted);
}
.footer {
  bottom: 0;
  border-top: 1px solid var(--border);
}

.cell {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: flex-end;
  min-width: 0;
  padding: 0 8px;
  white-space: nowrap;
}
.cell:is(.name, .share, .self, .forward, .backward, .recompute, .communication) {
  justify-content: flex-start;
}
.cell.total {
  font-weight: 500;
}
.cell.calls,
.cell.parameters,
.cell.covered,
.cell.reason,
.never-ran {
  color: var(--muted);
}
/* In a narrow column, it must fit on the two lines that a row has room for. */
.cell.reason:is(.forward, .backward) {
  padding-right: 0;
}
.cell.reason {
  font-size: 12px;
  font-style: italic;
}
.kind-part .label,
.kind-gathered .label {
  color: var(--muted);
  font-style: italic;
}
.kind-range .label,
.kind-function .label {
  font-style: italic;
}
.name .kind {
  flex: none;
  margin-right: 6px;
  padding: 0 5px;
  border: 1px solid var(--border);
  border-radius: 4px;
  color: var(--muted);
  font-size: 11px;
}
.kind-range .kind {
  border-color: var(--accent);
  color: var(--accent);
}
.cell.spanning {
  justify-content: flex-start;
}
.cell .quantity {
  flex: none;
  min-width: 58px;
  text-align: right;
}
.cell .unit {
  display: inline-block;
  width: 17px;
  text-align: left;
  font-size: 12px;
  font-weight: 400;
}
.cell:is(.parameters, .flops, .rate) .quantity {
  min-width: 0;
}
.cell:is(.parameters, .flops, .rate) .unit {
  width: 11px;
}
.fill {
  width: calc(var(--share) * (100% - 64px));
  height: 8px;
  margin-left: 6px;
  border-radius: 2px;
  background: var(--colour);
}
.cell.critical {
  isolation: isolate;
}
/* It lies behind the figure, so it keeps its room when the other bars give way. */
.held {
  position: absolute;
  inset: 5px auto 5px 6px;
  z-index: -1;
  width: calc(var(--share) * (100% - 8px));
  border-radius: 2px;
  background: color-mix(in srgb, var(--hot) 24%, transparent);
}
.percentage {
  flex: none;
  width: 44px;
  text-align: right;
}
.cell .phase-bar {
  flex: 1;
  margin-left: 10px;
}

.body .name {
  padding-left: 0;
  overflow: hidden;
}
/* One guide line for each ancestor. */
.body .name::before {
  content: "";
  flex: none;
  align-self: stretch;
  width: min(var(--depth) * var(--indent), 60%);
  background: linear-gradient(
      to right,
      transparent 75%,
      var(--line) 0 calc(75% + 1px),
      transparent 0
    )
    0 0 / var(--indent);
}
.twisty {
  display: grid;
  flex: none;
  align-self: stretch;
  place-items: center;
  width: 25px;
  color: var(--muted);
}
[aria-expanded] .twisty {
  cursor: pointer;
}
.label,
.class-name {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: pre;
}
/* The end of a path says more than its start. */
.label.path {
  direction: rtl;
}
[aria-expanded] .label {
  font-weight: 500;
}
/* It gets only the room that the label leaves. */
.class-name {
  flex: 1 1 0;
  max-width: max-content;
}
.rest {
  flex: none;
}
.class-name,
.rest {
  margin-left: 8px;
  color: var(--muted);
  font-size: 12px;
}
.count {
  margin-left: 8px;
  padding: 0 6px;
  border: 1px solid var(--line);
  border-radius: 9px;
  color: var(--muted);
  font-size: 11px;
}

.header button {
  display: flex;
  align-items: center;
  justify-content: flex-end;
  gap: 3px;
  height: 100%;
}
.header :is(.self, .forward, .backward, .recompute, .communication) button {
  min-width: 58px;
}
.header button:hover,
.header [aria-sort] {
  color: var(--text);
}
.header .icon {
  order: 1;
  width: 13px;
  margin-right: -16px;
}
.header [role="tooltip"] {
  position: absolute;
  top: calc(100% + 4px);
  right: 0;
  width: max-content;
  max-width: 280px;
  padding: 7px 10px;
  border-radius: 6px;
  background: var(--text);
  color: var(--background);
  font-size: 12px;
  font-weight: 400;
  white-space: normal;
  visibility: hidden;
}
.header .name [role="tooltip"] {
  right: auto;
  left: 0;
}
.header button:is(:hover, :focus-visible) + [role="tooltip"] {
  visibility: visible;
  transition: visibility 0s 300ms;
}

/* A chosen phase is what the other views are about, so its cell in the selected row is marked. */
[data-phase="forward"] [aria-selected="true"] .forward,
[data-phase="backward"] [aria-selected="true"] .backward,
[data-phase="recompute"] [aria-selected="true"] .recompute,
[data-phase="communication"] [aria-selected="true"] .communication {
  box-shadow: inset 0 -2px var(--colour);
}

[data-phase="forward"] .self {
  --colour: var(--forward);
}
[data-phase="backward"] .self {
  --colour: var(--backward);
}
[data-phase="recompute"] .self {
  --colour: var(--recompute);
}

/* Without bars, figures and titles line up on the right. */
.tight .fill {
  display: none;
}
.tight .cell:is(.self, .forward, .backward, .recompute, .communication) {
  justify-content: flex-end;
}
.tight .cell.reason {
  line-height: 1;
  white-space: normal;
}
`;var Ja=`.divider {
  height: 18px;
  margin: 0 2px;
  border-left: 1px solid var(--line);
}

.step-summary {
  display: grid;
  grid-template-columns: minmax(200px, auto) 1fr;
  align-items: center;
  gap: 18px;
  padding: 6px 20px 2px;
}
.step-summary h1 {
  font-size: 20px;
  font-weight: 500;
  line-height: 1.2;
}
.step-summary h1 .unit {
  font-size: 14px;
}
.step-summary small {
  display: block;
  max-width: 50vw;
  overflow-wrap: anywhere;
  color: var(--muted);
  font-size: 12px;
  font-weight: 400;
}
.step-summary .phase-bar {
  gap: 2px;
  height: 10px;
  margin-top: 4px;
  border-radius: 4px;
}
.step-summary .legend {
  column-gap: 14px;
  margin-top: 5px;
  font-size: 12px;
}
.toolbar.tree-tools {
  padding-block: 4px;
}
.tree-tools .search {
  flex: 1 0 150px;
  max-width: 280px;
  margin-right: 4px;
}
.tree-tools .button {
  padding: 0 7px;
}
.tree-tools .pager input {
  width: 52px;
}
.step-summary + .verdict {
  padding: 2px 20px 0;
}
.step-summary ~ .notes {
  font-size: 12px;
}
.trail {
  padding-top: 0;
}
.trail button + button::before {
  content: "\u203A" / "";
  display: inline-block;
  margin: 0 8px;
  color: var(--muted);
}
.trail [aria-current] {
  color: var(--text);
  font-weight: 500;
}
.selection-bar {
  flex: none;
  min-height: 39px;
  padding-block: 4px;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.selection-bar code {
  flex: 1;
  overflow-wrap: anywhere;
}
.earlier {
  padding: 6px 20px;
  border-top: 1px solid var(--line);
}
.earlier b {
  color: var(--text);
}
.tree-and-detail {
  display: flex;
  flex: 1;
  min-height: 120px;
}
.tree {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  container-type: inline-size;
}
@media (width < 1000px) {
  .tree-and-detail {
    flex-direction: column;
  }
  .tree-and-detail:has(.detail) {
    min-height: 560px;
  }
  .tree {
    min-height: 0;
  }
}
@media (width < 1000px) {
  .detail {
    width: auto;
    height: 260px;
  }
}
`;var el=`#step-list,
#range-list,
dialog {
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--background);
  box-shadow: var(--shadow);
  color: inherit;
}
#step-list {
  min-width: 180px;
  max-height: 60vh;
  margin: 0;
  padding: 6px;
}
#step-list > div {
  display: flex;
  padding: 0 10px 0 6px;
  border-radius: 6px;
}
#step-list > div:hover {
  background: var(--hover);
}
#step-list label {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 6px;
  height: 28px;
  padding-right: 12px;
  white-space: nowrap;
  accent-color: var(--accent);
}
#range {
  max-width: 180px;
}
#range-list {
  width: 340px;
  margin: 0;
  padding: 6px;
}
#range-list .search {
  width: auto;
  margin: 0 0 6px;
}
#range-list ul {
  max-height: 50vh;
  overflow: auto;
}
#range-list button {
  width: 100%;
  padding: 5px 8px;
  border-radius: 6px;
  text-align: left;
  overflow-wrap: anywhere;
}
#range-list button:hover {
  background: var(--hover);
}
#range-list [aria-current="true"] {
  background: var(--selected);
  color: var(--accent);
}
#range-list p:not(:empty) {
  padding: 5px 8px;
}

dialog[open] {
  display: grid;
  grid-template-columns: 340px minmax(260px, 440px);
  gap: 32px;
  padding: 22px 28px;
}
dialog::backdrop {
  background: rgb(0 0 0 / 35%);
}
dialog form {
  position: absolute;
  top: 12px;
  right: 12px;
}
dialog h2 {
  margin-bottom: 10px;
  font-size: 15px;
  font-weight: 500;
}
dialog p,
dialog dd {
  color: var(--muted);
}
dialog p {
  margin-bottom: 8px;
}
dialog dl > div {
  display: grid;
  grid-template-columns: 116px 1fr;
  padding: 3px 0;
}
dialog dt {
  display: flex;
  align-items: start;
  gap: 4px;
}
.recording {
  display: flex;
  flex-direction: column;
  height: 100%;
}
.top-bar {
  gap: 8px 20px;
  padding-block: 5px;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
/* The cycle's date is cut short, and then the names, so that the bar needs no second line. */
@media (width >= 1200px) {
  .top-bar {
    flex-wrap: nowrap;
    column-gap: 14px;
  }
  .top-bar > :is(.picker, .link, .switch) {
    flex: none;
  }
  .top-bar > .picker:has(#run, #worker) {
    flex-shrink: 1;
    min-width: 0;
  }
  .top-bar > .picker:has(#cycle) {
    flex: 1000 0 120px;
    min-width: 0;
    max-width: max-content;
  }
}
.listing-error:not(:empty) {
  padding: 4px 20px;
}
.view-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 10px;
  padding: 0 20px 0 8px;
  border-bottom: 1px solid var(--line);
}
.view-bar nav button {
  height: 36px;
  padding: 0 12px;
  color: var(--muted);
  font-weight: 500;
}
.view-bar nav button:hover {
  color: var(--text);
}
.view-bar nav [aria-current] {
  box-shadow: inset 0 -2px var(--accent);
  color: var(--text);
}
.subject {
  display: flex;
  flex: 1 1 160px;
  justify-content: flex-end;
  gap: 10px;
  min-width: 0;
}
.subject > .link {
  flex: none;
}
.chip {
  display: flex;
  align-items: center;
  min-width: 0;
  height: 30px;
  padding-left: 10px;
  border-radius: 6px;
}
.chip,
select.is-set,
.select.is-set {
  background-color: var(--selected);
  color: var(--accent);
}
.chip > span {
  overflow: hidden;
  direction: rtl;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.chip button {
  display: flex;
  padding: 7px;
}
`;var tl=[Ua,Ba,Wa,Ha,Da,el,Ka,za,Ga,qa,Xa,Ya,ja,Za,Qa,Ja].join(`
`);function ol(){if(E){let o=matchMedia("(prefers-color-scheme: dark)"),r=()=>document.documentElement.classList.toggle("dark",o.matches);o.onchange=r,r();return}let{body:e}=Se.document,t=()=>{document.documentElement.classList.toggle("dark",e.classList.contains("dark-mode"))};new MutationObserver(t).observe(e,{attributeFilter:["class"]}),t()}A.requestAnimationFrame=e=>queueMicrotask(e);function ou(){let e=document.createElement("style");e.textContent=tl,document.head.append(e),document.title||="modtime",document.documentElement.lang="en",window.frameElement?.setAttribute("title","modtime"),ol(),an(n($a,{}),document.body.appendChild(document.createElement("main")))}E&&ou();export{ou as render};
